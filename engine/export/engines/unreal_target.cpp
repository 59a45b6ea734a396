#include "engine/export/bundle_target.h"
#include "engine/export/engine_files.h"
#include "engine/export/kit/kit.h"
#include "engine/export/names.h"
#include "engine/export/targets.h"
#include "engine/runtime/bundle_file.h"

namespace throng {
namespace {

std::string unreal_clip_name(const std::string& label, bool /*loops*/) {
    std::string name = ascii_stem(label, "clip");
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

}  // namespace

Result<Export> export_unreal(const ExportJob& job) {
    Export made{.instructions = engine_file("unreal/instructions.md")};
    const std::vector<Kit> kits = make_kits(job, {unreal_clip_name}, made);
    add_kit_files(job, kits, "", made);
    add_bundle_file(job, std::string("crowd") + kBundleEnding, made);
    for (const char* file : {"import_throng.py", "linking-the-sdk.md"}) {
        made.files.push_back({file, engine_file(std::string("unreal/") + file)});
    }
    made.report(
        "Unreal's Python makes no state machines or blend trees. Build those in an Animation Blueprint: "
        "the manifest's controller lists the states and transitions.");
    for (const Kit& kit : kits) {
        for (const ControllerPose& pose : kit.controller.poses) {
            if (pose.layers.size() > 1) {
                made.report("The blend space \"" + pose.name +
                            "\" has three axes, and becomes two of Unreal's.");
            }
        }
    }
    made.report(
        "Unreal's importer replaces dots, colons and spaces in the joints' names, which the .glb files "
        "keep.");
    report_runtime_features(job, made);
    return made;
}

}  // namespace throng
