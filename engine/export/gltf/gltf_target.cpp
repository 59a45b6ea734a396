#include <fmt/format.h>

#include "engine/crowd/scene/venue.h"
#include "engine/export/gltf/crowd_glb.h"
#include "engine/export/kit/kit.h"
#include "engine/export/targets.h"
#include "engine/import/text.h"

namespace throng {
namespace {

Result<Export> export_baked_crowd(const ExportJob& job) {
    Result<CrowdRecording> recording = record_crowd(job);
    if (!recording || job.cancellation.requested()) {
        return recording.map([](const CrowdRecording& /*unfinished*/) { return Export(); });
    }
    const int fps = job.options.crowd_fps;
    Export made{.kind = "gltf-crowd"};
    made.instructions = fmt::format(
        "`crowd.glb` is the simulated crowd, with one animation. In Blender, set the scene's rate to {} "
        "frames "
        "a second, then choose File > Import > glTF 2.0. Each agent is a skeleton under a node `Agent_N`, "
        "which is scaled to nothing before it enters and after it leaves.\n",
        fps);
    made.contents.push_back(fmt::format("{} agents for {:g} s, at {} keys a second", recording->agents.size(),
                                        static_cast<float>(recording->keys - 1) / static_cast<float>(fps),
                                        fps));
    if (const Venue* venue = job.bundle->cast.venue.get()) {
        made.contents.push_back(fmt::format("The scene: {} props and {} cameras", venue->scene.props.size(),
                                            venue->scene.cameras.size()));
    }
    if (recording->varies_build) {
        made.report("Variation gives agents their heights, but neither their girth nor their shifts of hue.");
    }
    made.report("A baked crowd holds no clips, markers, events or graphs. Export without baking for those.");
    made.files.push_back({"crowd.glb", crowd_glb(job.name, job.bundle->cast, std::move(*recording), fps)});
    return made;
}

std::string gltf_clip_name(const std::string& label, bool /*loops*/) {
    return label.empty() ? "clip" : printable(label);
}

}  // namespace

Result<Export> export_gltf(const ExportJob& job) {
    if (job.options.crowd_seconds > 0) {
        return export_baked_crowd(job);
    }
    Export made{
        .instructions =
            "Each `.glb` is a character in metres, facing +Z, with its cleaned clips. The joint "
            "`root_motion` carries their travel, and they start at time 0. `manifest.json` has what glTF "
            "has no place for: loops, foot markers, events and the graphs. Throng's "
            "`docs/export-manifest.md` describes it.\n"};
    add_kit_files(job, make_kits(job, {gltf_clip_name}, made), "", made);
    made.report("glTF itself plays no graph: the state machine and its blends are data in the manifest.");
    report_runtime_features(job, made);
    return made;
}

}  // namespace throng
