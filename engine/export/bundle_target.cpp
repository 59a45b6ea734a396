#include "engine/export/bundle_target.h"

#include <fmt/format.h>

#include "engine/crowd/scene/venue.h"
#include "engine/export/targets.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/pack_names.h"
#include "engine/runtime/bundle_file.h"

namespace throng {

void add_bundle_file(const ExportJob& job, const std::string& path, Export& made) {
    const Bundle& bundle = *job.bundle;
    const bool matches = bundle.crowd.animate == Animate::matching;
    made.files.push_back({path, write_bundle(bundle)});
    made.contents.push_back(fmt::format("The bundle: {} agents, animated by {}, with clips within {:g} mm",
                                        bundle.crowd.agents, matches ? "motion matching" : "the graph",
                                        1000 * job.project.clip_tolerance_m));
    made.report(matches
                    ? "The bundle holds what was previewed: motion matching, and not the graph."
                    : "The bundle holds what was previewed: the graph, and only the clips that it needs.");
    const std::vector<Node>& nodes = job.project.graph.nodes;
    const auto is_behaviour = [](const Node& node) { return node.type == node_key::kBehaviour; };
    const auto behaviours = std::count_if(nodes.begin(), nodes.end(), is_behaviour);
    if (const Venue* venue = bundle.cast.venue.get()) {
        made.contents.push_back(fmt::format("Its scene: {} props, {} behaviours and the navigation mesh",
                                            venue->scene.props.size(), behaviours));
        if (std::any_of(venue->scene.props.begin(), venue->scene.props.end(),
                        [](const Prop& prop) { return prop.mass_kg > 0; })) {
            made.report("Rigid props move only where the game adds the SDK's physics library.");
        }
        for (const std::string& pack : packs_needed_by(venue->graph)) {
            made.contents.push_back("It needs the node pack \"" + pack +
                                    "\", which a game must register unless it ships with Throng");
        }
    } else if (behaviours > 0) {
        made.report("The bundle has no scene and no behaviours, as the crowd is set to another scenario.");
    }
}

Result<Export> export_bundle(const ExportJob& job) {
    Export made{
        .instructions = fmt::format(
            "`crowd{0}` holds all that the preview ran. Link Throng's SDK, load the file with "
            "`throng_bundle_load_file`, make a crowd with `throng_crowd_create`, and call "
            "`throng_crowd_tick` sixty times a second. The SDK's `throng/throng.h` describes the rest, and "
            "it comes with a small C example.\n",
            kBundleEnding)};
    add_bundle_file(job, std::string("crowd") + kBundleEnding, made);
    for (const CastMember& member : job.bundle->cast.members) {
        made.contents.push_back(
            fmt::format("{}: {} joints", member.character.name, member.character.rig.skeleton.size()));
    }
    return made;
}

}  // namespace throng
