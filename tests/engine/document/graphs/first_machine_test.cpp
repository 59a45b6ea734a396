#include "engine/document/graphs/first_machine.h"

#include "engine/bake/baker.h"
#include "engine/document/graphs/graph_problems.h"
#include "engine/document/history.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/source_files.h"
#include "tests/engine/document/graphs/graph_project.h"

namespace throng::test {
namespace {

class FirstMachine : public GraphProject {
protected:
    /// Through a history, as the studio edits.
    void edit(const std::function<void(Project&)>& change) {
        History history(project_);
        history.edit("Edit", change);
        project_ = history.project();
    }

    /// Clips of the user's own that are no locomotion.
    void import_actions(int count) {
        edit([&](Project& project) {
            const Id source =
                project.sources.emplace_back(Source{project.new_id(), "/actions.bvh", {}, built_in_asset()})
                    .id;
            for (int index = 0; index < count; ++index) {
                project.clips.push_back({project.new_id(),
                                         source,
                                         "Turn on the spot left 90",
                                         "Action " + std::to_string(index),
                                         {.locomotion = false}});
            }
        });
    }

    void import(const std::string& file) {
        const Source source = load_source(*real_data_folder() / "characters" / file).value();
        edit([&](Project& project) { add_source(project, source); });
    }

    Runtime run(const Drive& drive) {
        project_.crowd = {.agents = 1, .animate = Animate::graph};
        const Baked baked = Baker().bake(project_);
        if (!baked.bundle) {
            throw std::runtime_error(baked.problems.front().message);
        }
        return Runtime(baked.bundle, native_search_device(), {drive});
    }

    /// Returns how far the agent has turned.
    static float play(Runtime& runtime, int seconds) {
        float turned = 0;
        for (int tick = 0; tick < seconds * kTickHz; ++tick) {
            const float before = runtime.crowd().agents().placement[0].heading;
            runtime.tick();
            turned += wrap_angle(runtime.crowd().agents().placement[0].heading - before);
        }
        return turned;
    }
};

TEST_F(FirstMachine, ItStandsWalksAndTurnsOnTheSpotAsSteeringAsks) {
    EXPECT_TRUE(find_graph_problems(project_).empty());
    Runtime runtime = run({});
    Crowd& crowd = runtime.crowd();
    play(runtime, 1);
    EXPECT_TRUE(crowd.probe(0, node_titled("Idle")));

    crowd.drive(0, Drive{.turn_rad_s = 0.8F});
    play(runtime, 3);
    EXPECT_NEAR(play(runtime, 10) / 10, 0.8F, 0.08F);
    EXPECT_LT(length(crowd.agents().placement[0].position), 0.5F);

    crowd.drive(0, Drive{.speed_m_s = 1.2F});
    play(runtime, 3);
    const Vec2 start = crowd.agents().placement[0].position;
    play(runtime, 5);
    EXPECT_NEAR(length(crowd.agents().placement[0].position - start) / 5, 1.2F, 0.06F);
    EXPECT_FALSE(crowd.probe(0, node_titled("Idle")));

    crowd.drive(0, Drive{});
    play(runtime, 4);
    EXPECT_FALSE(crowd.probe(0, node_titled("Locomotion")));
}

TEST_F(FirstMachine, EachOfManyClipsPlaysOnItsTriggerAndComesBack) {
    import_actions(30);
    EXPECT_TRUE(find_graph_problems(project_).empty());
    EXPECT_FALSE(has_overlap(graph_, [](const Node& /*node*/) { return CanvasPoint{200, 64}; }));
    EXPECT_EQ(std::count_if(graph_.nodes.begin(), graph_.nodes.end(),
                            [&](const Node& node) { return node.parent == root_; }),
              8);
    Runtime runtime = run({.speed_m_s = 1});
    for (const Parameter& trigger : std::span(graph_.parameters).subspan(3)) {
        runtime.crowd().set_parameter(0, trigger.id, {1});
        play(runtime, 1);
        EXPECT_TRUE(runtime.crowd().probe(0, node_titled(trigger.name))) << trigger.name;
    }
    EXPECT_EQ(graph_.parameters.size(), 33U);
    play(runtime, 4);
    EXPECT_TRUE(runtime.crowd().probe(0, node_titled("Locomotion")));
}

TEST_F(FirstMachine, ItFollowsTheLibraryUntilItIsEdited) {
    const Id locomotion = node_titled("Locomotion");
    import_actions(3);
    EXPECT_EQ(node_titled("Locomotion"), locomotion);
    EXPECT_TRUE(node_titled("Action 0"));
    edit([&](Project& project) {
        remove_items(project, std::array{clip_named("Action 0"), clip_named("Idle")});
    });
    EXPECT_FALSE(node_titled("Action 0") || node_titled("Idle"));
    EXPECT_EQ(default_state(graph_, root_), locomotion);

    edit([&](Project& project) { move_nodes(project.graph, std::array{locomotion}, {1, 0}); });
    const Graph edited = graph_;
    edit(restore_built_in_clips);
    EXPECT_EQ(graph_, edited);
    edit(make_first_machine);
    EXPECT_TRUE(node_titled("Idle") && has_first_machine(project_));
}

TEST_F(FirstMachine, ReplacingAClipLeavesNoStateWithoutOne) {
    import_actions(3);
    edit([&](Project& project) { replace_clip(project, clip_named("Action 0"), clip_named("Action 1")); });
    EXPECT_TRUE(has_first_machine(project_));
    node(root_).name = "Mine";
    edit([&](Project& project) { replace_clip(project, clip_named("Action 0"), clip_named("Action 2")); });
    EXPECT_EQ(users_of(graph_, clip_named("Action 0")).size(), 2U);
    EXPECT_TRUE(find_graph_problems(project_).empty());
}

TEST_F(FirstMachine, AFoxHasAMachineOfItsOwnAloneAndIsMatchedAmongPeople) {
    THRONG_NEEDS_REAL_DATA();
    import("Fox.glb");
    project_.crowd.animate = Animate::graph;
    const auto is_matched = [&] {
        const Baked baked = Baker().bake(project_);
        EXPECT_TRUE(baked.bundle);
        return std::any_of(baked.problems.begin(), baked.problems.end(), [&](const Diagnostic& problem) {
            return problem.subject == project_.characters.back().id && problem.severity == Severity::note &&
                   says(problem.message, "motion matched");
        });
    };
    EXPECT_FALSE(is_matched());
    edit([](Project& project) { project.characters.front().in_crowd = true; });
    EXPECT_TRUE(is_matched());
}

TEST_F(FirstMachine, ARawTakeThatStandsForLongEnoughIsTheIdle) {
    THRONG_NEEDS_REAL_DATA();
    import("../locomotion/accad/Male1_A2_Sway.bvh");
    import("../locomotion/accad/Male1_A1_Stand.bvh");
    edit([&](Project& project) { remove_items(project, std::array{clip_named("Idle")}); });
    EXPECT_EQ(stored_or(node(node_titled("Idle")).properties, "clip", Id()), clip_named("Male1_A1_Stand"));
}

TEST_F(FirstMachine, ARealCharactersClipsAllGetAPlace) {
    THRONG_NEEDS_REAL_DATA();
    import("Knight.glb");
    EXPECT_EQ(stored_or(node(node_titled("Idle")).properties, "clip", Id()), clip_named("Idle (Knight)"));
    EXPECT_EQ(node(node_titled("Cheer (Knight)")).parent, root_);
    EXPECT_GT(graph_.parameters.size(), 50U);
    EXPECT_TRUE(find_graph_problems(project_).empty());
}

}  // namespace
}  // namespace throng::test
