// Small scenes to run.
#pragma once

#include <gtest/gtest.h>

#include "engine/bake/baker.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/library.h"
#include "engine/document/templates/set_builder.h"
#include "engine/document/templates/templates.h"
#include "plugins/shipped_packs.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {

inline constexpr std::uint32_t kGrey = 0x808080;

/// One baker serves all the tests, so that the clips are baked once.
inline Baked bake_scene(const Project& project) {
    static Baker baker;
    return baker.bake(project);
}

inline std::shared_ptr<const Bundle> bundle_of(const Project& project) {
    const Baked baked = bake_scene(project);
    if (!baked.bundle) {
        throw std::runtime_error(baked.problems.back().message);
    }
    return baked.bundle;
}

inline Project from_template(const char* name, Project project = new_project()) {
    add_shipped_packs();
    if (const Result<> applied = apply_template(project, name); !applied) {
        throw std::runtime_error(applied.error().message());
    }
    return project;
}

inline Project with_no_agents(Project project) {
    project.crowd.agents = 0;
    return project;
}

class TestSet {
public:
    explicit TestSet(Project from = new_project()) : project(with_no_agents(std::move(from))), set(project) {
        set.floor({30, 30});
    }

    /// `tree` and `properties` are as in a behaviour's file.
    Id tree(const std::string& tree, const std::string& properties = "") {
        return set.behaviour("Tree " + std::to_string(project.last_id), "For a test.",
                             R"("properties": [)" + properties + R"(], "tree": )" + tree);
    }

    /// To the nearest interest point of a type, with more settings for the move.
    static std::string move_to(const std::string& type, const std::string& settings = R"("stays_on": true)") {
        return R"({"node": "move_to", "name": "Go", "settings": {)" + settings +
               R"(}, "inputs": {"goal": {"node": "nearest_interest_point", "settings": {"type": ")" + type +
               R"("}}}})";
    }

    Id property(const std::string& name, DataType type, ParameterScope scope = ParameterScope::agent) {
        const Id id = add_parameter(project, name, type);
        project.graph.parameters.back().scope = scope;
        return id;
    }

    Node& node(Id id) { return *find_by_id(project.graph.nodes, id); }
    Id named(const std::string& name) const {
        return std::find_if(project.graph.nodes.begin(), project.graph.nodes.end(),
                            [&](const Node& item) { return item.name == name; })
            ->id;
    }

    std::shared_ptr<const Bundle> bundle() {
        if (set.failure()) {
            throw std::runtime_error(set.failure()->message());
        }
        project.crowd.agents = starting_agents(read_scene(project.graph));
        return bundle_of(project);
    }
    Runtime start(const CrowdOptions& options = {}) {
        return Runtime(bundle(), native_search_device(), options);
    }

    Project project;
    SetBuilder set;
};

/// Ticks until the condition holds, for at most so long, and says whether it does.
template <typename Condition>
bool run_until(Runtime& runtime, float seconds, const Condition& condition) {
    for (int tick = 0; static_cast<float>(tick) < seconds * kTickHz && !condition(); ++tick) {
        runtime.tick();
    }
    return condition();
}

template <typename Condition>
int count_agents(const Crowd& crowd, const Condition& condition) {
    int count = 0;
    for (int agent = 0; agent < crowd.agents().size(); ++agent) {
        count += crowd.is_present(agent) && condition(agent) ? 1 : 0;
    }
    return count;
}

/// In the world.
inline Vec3 joint_of(const Crowd& crowd, int agent, Role role) {
    const Rig& rig = crowd.cast().members[crowd.member_of(agent)].character.rig;
    return crowd.agents().position(agent) +
           yaw(crowd.agents().placement[agent].heading) * crowd.pose(agent)[(*rig.humanoid)[role]].position;
}

}  // namespace throng::test
