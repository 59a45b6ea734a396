#include "engine/document/templates/templates.h"

#include <array>

#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/library.h"
#include "engine/document/templates/set_builder.h"

namespace throng {
namespace {

constexpr float kTemplateVariation = 0.7F;

void build_empty(SetBuilder& set) {
    set.floor({40, 40});
    set.camera("Overview", {0, 17, 30}, {0, 0, 1});
}

constexpr std::array kTemplates{
    SceneTemplate{
        "plaza", "Plaza",
        "People stroll round a fountain, sit, chat and cheer a band, until rain sends them to shelter."},
    SceneTemplate{"station", "Station", "Commuters come in, queue at the gates and board a train."},
    SceneTemplate{"evacuation", "Evacuation", "An alarm sounds, and a hall of 200 empties through one door."},
    SceneTemplate{"empty", "Empty", "A bare floor, for a scene of your own."}};

constexpr std::array kBuilders{build_plaza, build_station, build_evacuation, build_empty};

bool has_gestures(const Project& project) {
    const auto is_there = [&](const char* name) {
        return std::any_of(project.clips.begin(), project.clips.end(),
                           [&](const ClipEntry& clip) { return clip.name == name; });
    };
    constexpr std::array kGestures{"Sit down", "Sit", "Stand up", "Talk", "Wave", "Cheer"};
    return std::all_of(kGestures.begin(), kGestures.end(), is_there);
}

}  // namespace

std::span<const SceneTemplate> scene_templates() {
    return kTemplates;
}

Result<> apply_template(Project& project, std::string_view name) {
    const auto* found = std::find_if(kTemplates.begin(), kTemplates.end(),
                                     [&](const SceneTemplate& known) { return name == known.name; });
    if (found == kTemplates.end()) {
        return fail("There is no template called \"" + std::string(name) + "\".",
                    "Choose plaza, station, evacuation or empty.");
    }
    Project changed = project;
    if (!has_gestures(changed)) {
        restore_built_in_clips(changed);
    }
    delete_root(changed.graph, scene_of(changed.graph));
    changed.crowd.agents = 0;
    SetBuilder set(changed);
    kBuilders[found - kTemplates.begin()](set);
    if (set.failure()) {
        return fail(*set.failure());
    }
    changed.crowd.agents = starting_agents(read_scene(changed.graph));
    float& variation = changed.crowd.manner.variation;
    variation = variation > 0 ? variation : kTemplateVariation;
    project = std::move(changed);
    return {};
}

}  // namespace throng
