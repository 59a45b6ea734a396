#include <nlohmann/json.hpp>

#include "engine/behaviour/behaviour_nodes.h"
#include "engine/core/files.h"
#include "engine/crowd/physics/ragdoll_node.h"
#include "engine/crowd/scene/venue.h"
#include "engine/export/engine_files.h"
#include "engine/export/names.h"
#include "engine/export/targets.h"
#include "engine/graph/pack_names.h"
#include "engine/import/process/child_process.h"
#include "engine/runtime/bundle_file.h"
#include "engine/runtime/graph_source.h"

namespace throng {
namespace {

constexpr std::uintmax_t kMostWebFileBytes = 64 << 20;

constexpr const char* kWebInstructions =
    R"(Put this folder on any web server that serves files, and open `index.html`. It needs WebGL 2, and nothing from
the network. To try it here, run this in the folder and open http://localhost:8000:

    python3 -m http.server --bind 127.0.0.1

Drag to turn the view, and scroll to zoom. The panel sets the scene's properties. `throng.js` and `throng.wasm` are
the runtime's whole C API; `runtime.js` shows how to call it.

The page and the runtime are under the MIT licence, copyright the Throng contributors. The runtime holds Eigen
(MPL-2.0, https://eigen.tuxfamily.org) and Emscripten's libraries (MIT; Apache-2.0 with the LLVM Exception).
`three.min.js` and `OrbitControls.js` are under the MIT licence, copyright the three.js authors.
)";

/// The web runtime has only the packs that ship with it, and a bundle does not load without all of its own.
Result<> check_web_packs(const Cast& cast) {
    for (const std::string& pack :
         packs_needed_by(cast.venue ? cast.venue->graph : cast.repertoires.front().source->graph)) {
        if (pack != "groups" && pack != "utility") {
            return fail(
                "The project uses the node pack \"" + pack + "\", which the web runtime does not have.",
                "Remove its nodes, or export the bundle and build the runtime with the pack linked in.");
        }
    }
    return {};
}

void report_web_gaps(const Cast& cast, Export& made) {
    if (!cast.venue) {
        return;
    }
    const std::vector<Prop>& props = cast.venue->scene.props;
    const std::vector<Node>& nodes = cast.venue->graph.nodes;
    if (std::any_of(props.begin(), props.end(), [](const Prop& prop) { return prop.mass_kg > 0; }) ||
        std::any_of(nodes.begin(), nodes.end(), [](const Node& node) {
            return node.type == behaviour_key::kPush || node.type == kRagdollNodeKey;
        })) {
        made.report("The web runtime has no physics: rigid props stay where they are, and nobody falls.");
    }
    made.report("The page draws no rain and no cast shadows, and picks the agents' colours itself.");
}

}  // namespace

Result<Export> export_web(const ExportJob& job) {
    if (const Result<> checked = check_web_packs(job.bundle->cast); !checked) {
        return fail(checked.error());
    }
    Export made{.kind = "web", .instructions = kWebInstructions};
    for (const char* name : {"throng.js", "throng.wasm", "three.min.js", "OrbitControls.js"}) {
        Result<std::string> bytes =
            read_file(running_program().parent_path() / "web" / name, kMostWebFileBytes);
        if (!bytes) {
            return fail("This copy of Throng was built without the web runtime.",
                        "Install Emscripten and three.js, and build with -DTHRONG_WEB=ON.",
                        bytes.error().file);
        }
        made.files.push_back({name, std::move(*bytes)});
    }
    for (const std::string name : {"index.html", "main.js", "view.js", "batch.js", "runtime.js"}) {
        made.files.push_back({name, engine_file("web/" + name)});
    }
    const std::string bundle = file_stem(job.name, "crowd") + kBundleEnding;
    const nlohmann::json about{{"name", job.name}, {"bundle", bundle}};
    made.files.push_back(
        {"crowd.json", about.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n'});
    made.files.push_back({bundle, write_bundle(*job.bundle)});
    made.contents = {"The bundle, with " + std::to_string(job.bundle->crowd.agents) + " agents",
                     "The runtime as WebAssembly", "A three.js page that runs it"};
    report_web_gaps(job.bundle->cast, made);
    return made;
}

}  // namespace throng
