#include <fmt/format.h>

#include "engine/export/engine_files.h"
#include "engine/export/engines/godot_scene.h"
#include "engine/export/names.h"
#include "engine/export/targets.h"
#include "engine/import/text.h"

namespace throng {
namespace {

/// Godot's importers loop a clip whose name starts with "loop". One that ends so is looped and renamed.
std::string godot_clip_name(const std::string& label, bool loops) {
    const std::string stem = ascii_stem(label, "clip");
    const std::string word = ascii_lower(stem.substr(0, stem.find_last_not_of("0123456789_") + 1));
    const bool is_hint = word.ends_with("loop") || word.ends_with("loops") || word.ends_with("cycle");
    return (loops ? "loop_" : "once_") + stem + (is_hint ? "_clip" : "");
}

/// Godot blends clips by their time, and takes root motion in the clip's frame and not the body's.
void fit_for_godot(Kit& kit) {
    for (KitClip& clip : kit.clips) {
        Motion& motion = clip.motion;
        if (!clip.clip && motion.phase.back() > 0) {
            motion.poses.fps = static_cast<float>(motion.frame_count() - 1);
        }
        const std::vector<Placement> root = motion.root;
        for (std::size_t frame = 1; frame < root.size(); ++frame) {
            motion.root[frame].position =
                motion.root[frame - 1].position + relative(root[frame - 1], root[frame]).position;
        }
        clip.has_straight_root = true;
    }
}

std::string godot_project(const std::string& name, Godot version) {
    const bool is_four = version == Godot::four;
    return fmt::format(
        "config_version={}\n\n[application]\n\nconfig/name={}\nrun/main_scene=\"res://main.tscn\"\n{}",
        is_four ? 5 : 4, godot_quoted(name), is_four ? "config/features=PackedStringArray(\"4.2\")\n" : "");
}

void report_godot_limits(const ExportJob& job, std::span<const Kit> kits, Godot version, Export& made) {
    for (const Kit& kit : kits) {
        for (const ControllerTransition& transition : kit.controller.transitions) {
            if (transition.offset > 0) {
                made.report("A state starts at its beginning, whatever the transition's offset.");
            }
        }
    }
    made.report(version == Godot::three ? "Godot 3's importer respells the joints' names, which the .glb "
                                          "files keep: \"a:B\" becomes \"a_b\"."
                                        : "Godot 4's importer replaces colons and slashes in the joints' "
                                          "names, which the .glb files keep.");
    report_transition_features(job.project, made);
    report_runtime_features(job, made);
}

Result<Export> export_godot(const ExportJob& job, Godot version) {
    const std::string source = version == Godot::three ? "godot3/" : "godot4/";
    Export made{.instructions = engine_file("godot.md")};
    std::vector<Kit> kits = make_kits(job, {godot_clip_name}, made);
    std::for_each(kits.begin(), kits.end(), fit_for_godot);
    add_kit_files(job, kits, "characters/", made);
    for (const Kit& kit : kits) {
        made.files.push_back(
            {"characters/" + kit.stem + ".glb.import", engine_file(source + "model.import"), true});
    }
    std::erase_if(kits, [](const Kit& kit) { return kit.controller.states.empty(); });
    for (const Kit& kit : kits) {
        made.files.push_back({"characters/" + kit.stem + ".tscn", godot_character_scene(kit, version)});
    }
    made.files.push_back({"project.godot", godot_project(job.name, version), true});
    made.files.push_back({"main.tscn", godot_main_scene(kits, version)});
    for (const char* script : {"main.gd", "throng_character.gd"}) {
        made.files.push_back({script, engine_file(source + script)});
    }
    report_godot_limits(job, kits, version, made);
    return made;
}

}  // namespace

Result<Export> export_godot3(const ExportJob& job) {
    return export_godot(job, Godot::three);
}

Result<Export> export_godot4(const ExportJob& job) {
    return export_godot(job, Godot::four);
}

}  // namespace throng
