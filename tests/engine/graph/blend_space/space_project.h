#pragma once

#include "engine/bake/blend_space/blend_space_view.h"
#include "engine/graph/blend_space/blend_space_node.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {

/// A project whose graph is one blend space.
struct SpaceProject {
    explicit SpaceProject(Project clips, Properties properties = {}) : project(std::move(clips)) {
        const Id id = project.new_id();
        project.graph = {.nodes = {{id, "blend_space", std::move(properties)}}, .output = id};
        project.crowd.animate = Animate::graph;
    }

    Node& node() { return project.graph.nodes.front(); }
    SampleKey key(const std::string& clip, bool mirrored = false) {
        return {clip_named(project, clip).id, mirrored};
    }
    std::shared_ptr<const BlendSpace> space() {
        return bake_blend_space(baker, project, node().id).value().space;
    }
    std::shared_ptr<const Bundle> bundle() { return baker.bake(project).bundle; }

    Project project;
    Baker baker;
};

inline Project five_built_in_clips() {
    return built_in_project({"Idle", "Walk", "Run", "Turn on the spot left 90", "Turn on the spot right 90"});
}

/// The properties of a space with only the samples that are added to it.
inline Properties hand_made(std::string first_axis, std::string second_axis = "none") {
    return {{"automatic", false},
            {"axis_1", std::move(first_axis)},
            {"axis_2", std::move(second_axis)},
            {"axis_3", std::string("none")}};
}

}  // namespace throng::test
