#include "engine/export/kit/kit.h"

#include <fmt/format.h>

#include "engine/crowd/scene/venue.h"
#include "engine/export/gltf/glb.h"
#include "engine/export/kit/flat_machine.h"
#include "engine/export/manifest.h"
#include "engine/export/scene_props.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"

namespace throng {
namespace {

/// The share of an export's time that making its kits takes.
constexpr float kKitsShare = 0.9F;

std::string describe_kit(const Kit& kit) {
    const auto cycles =
        std::count_if(kit.clips.begin(), kit.clips.end(), [](const KitClip& clip) { return !clip.clip; });
    std::string line = fmt::format("{}: {} joints, {} clips", kit.character->name,
                                   kit.character->rig.skeleton.size(), std::ssize(kit.clips) - cycles);
    if (!kit.controller.states.empty()) {
        line += fmt::format(", {} cycles for blending, {} states", cycles, kit.controller.states.size());
    }
    return line;
}

}  // namespace

std::vector<Kit> make_kits(const ExportJob& job, const KitSettings& settings, Export& made) {
    const std::vector<CastMember>& members = job.bundle->cast.members;
    const std::vector<std::string> stems = character_stems(job.bundle->cast);
    Project exact = job.project;
    exact.clip_tolerance_m = 0;  // Compression is for the bundle's size. Engines do their own.
    const ExportJob exact_job{exact, job.name, job.options, job.bundle, job.parallel, job.cancellation};
    KitBakers bakers;
    std::vector<Kit> kits;
    for (std::size_t index = 0; index < members.size() && !job.cancellation.requested(); ++index) {
        const auto advance = [&](float share) {
            job.progress(kKitsShare * (static_cast<float>(index) + share) /
                         static_cast<float>(members.size()));
        };
        Kit& kit = kits.emplace_back(Kit{&members[index].character, stems[index]});
        KitClips clips(exact_job, members[index], settings, bakers, kit);
        advance(0.1F);
        clips.add_library(made);
        advance(0.6F);
        if (settings.with_controller && !job.cancellation.requested()) {
            kit.controller = make_controller(clips, made);
        }
        if (settings.with_controller && kit.controller.states.empty()) {
            made.report('"' + kit.character->name + "\" has no controller, as it has no cycle to play.");
        }
        made.contents.push_back(describe_kit(kit));
        if (!kit.character->part_choices.empty() && settings.with_controller) {
            made.report("All the parts of \"" + kit.character->name +
                        "\" are in its file: picking them at random is left to the game.");
        }
        advance(1);
    }
    return kits;
}

std::string clip_file_name(const std::string& label, bool /*loops*/) {
    return file_stem(label, "clip");
}

void add_kit_files(const ExportJob& job, std::span<const Kit> kits, const std::string& folder, Export& made) {
    for (const Kit& kit : kits) {
        std::vector<GlbClip> clips;
        clips.reserve(kit.clips.size());
        for (const KitClip& clip : kit.clips) {
            clips.push_back({clip.name, &clip.motion});
        }
        made.files.push_back({folder + kit.stem + ".glb", character_glb(*kit.character, clips)});
    }
    const Venue* venue = job.bundle->cast.venue.get();
    const bool has_props = venue != nullptr && !venue->scene.props.empty();
    if (has_props) {
        made.files.push_back({folder + "scene.glb", props_glb(scene_props(*venue))});
        made.contents.push_back(
            fmt::format("The scene: {} props, where they start", venue->scene.props.size()));
    }
    made.files.push_back({folder + "manifest.json", write_manifest(job, kits, has_props ? "scene.glb" : "")});
}

void report_transition_features(const Project& project, Export& made) {
    for (const Link& link : project.graph.links) {
        if (link.type == node_key::kTransition) {
            const TransitionSettings settings = read_transition(link, project.graph);
            if (settings.fade.inertialise || settings.fade.sync) {
                made.report(
                    "Transitions are plain crossfades: they neither inertialise nor keep the feet in step.");
            }
            if (settings.interruption != Interruption::none) {
                made.report("Which transitions may interrupt another is not exported.");
            }
        }
    }
    for (const Node& node : project.graph.nodes) {
        if (node.type == node_key::kClip && stored_or(node.properties, "start_anywhere", false)) {
            made.report("Clips that start anywhere start at their beginning.");
        }
    }
}

void report_runtime_features(const ExportJob& job, Export& made) {
    const Project& project = job.project;
    const auto has_root = [&](const char* type) {
        return std::any_of(project.graph.nodes.begin(), project.graph.nodes.end(),
                           [&](const Node& node) { return node.type == type; });
    };
    const auto report_if = [&](bool used, const std::string& subject) {
        if (used) {
            made.report(subject + " only in Throng's runtime, from the bundle.");
        }
    };
    report_if(project.crowd.animate == Animate::matching, "Motion matching runs");
    report_if(true, "Steering round others and placing feet on uneven ground work");
    report_if(has_root(node_key::kBehaviour), "Behaviours run");
    report_if(has_root(node_key::kScene), "The scene's agents, navigation, cues and physics run");
    report_if(!project.styles.empty() || project.crowd.manner != Manner(),
              "Styles, emotion and variation apply");
}

}  // namespace throng
