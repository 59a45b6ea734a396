// Physics among behaviours, walls and presets.
#include "engine/crowd/crowd_state.h"
#include "engine/crowd/physics/ragdoll_node.h"
#include "engine/document/physics/joint_edits.h"
#include "engine/runtime/bundle_file.h"
#include "tests/engine/physics/physical_crowds.h"
#include "tests/engine/scene/test_set.h"

namespace throng::test {
namespace {

/// Walls across the floor, with a preset in the gap, and a goal beyond.
struct Passage : TestSet {
    Passage(JointPreset preset, int walkers) {
        const float gap = preset_width_m(preset);
        for (const float side : {-1.0F, 1.0F}) {
            set.solid("Wall", Shape::box, kLeft * (side * (gap / 2 + 8)), {16, 2, 0.2F}, kGrey);
        }
        moving = place_preset(project, preset, {}, 0).back();
        set.point("Goal", "goal", {0, 0, 7}, 0, 2);
        const Id go = tree(move_to("goal"));
        for (int index = 0; index < walkers; ++index) {
            set.agent("Walker",
                      {0.9F * static_cast<float>(index) - 0.45F * static_cast<float>(walkers - 1), 0, -3}, 0,
                      go);
        }
    }

    Id moving;
};

PropPlace place_now(const Crowd& crowd, Id prop) {
    const std::vector<Prop>& props = crowd.cast().venue->scene.props;
    return crowd.scene_report()->props[find_by_id(props, prop) - props.data()];
}

bool all_are_through(const Crowd& crowd) {
    return count_agents(crowd, [&](int agent) { return crowd.agents().position(agent).z < 3; }) == 0;
}

TEST(ScenePhysics, AWalkerPushesADoorOpenAndItClosesAgain) {
    Passage passage(JointPreset::swing_door, 1);
    // Through the bundle's file, as a game gets it.
    const auto bundle = read_bundle(write_bundle(*passage.bundle()), built_in_nodes());
    Runtime runtime(bundle.value(), native_search_device(), with_physics());
    const auto opening = [&] {
        return degrees(angle_between(place_now(runtime.crowd(), passage.moving).rotation, {}));
    };
    float widest = 0;
    EXPECT_TRUE(run_until(runtime, 8, [&] {
        widest = std::max(widest, opening());
        return all_are_through(runtime.crowd());
    }));
    EXPECT_GT(widest, 55);
    EXPECT_LT(widest, 111);
    run_for(runtime, 12);
    EXPECT_LT(opening(), 3);
}

TEST(ScenePhysics, ABarrierHoldsOneWalkerAndGivesWayToThree) {
    for (const int walkers : {1, 3}) {
        Passage passage(JointPreset::breaking_barrier, walkers);
        Runtime runtime = passage.start(with_physics());
        const bool got_through = run_until(runtime, 12, [&] { return all_are_through(runtime.crowd()); });
        EXPECT_EQ(got_through, walkers == 3);
        EXPECT_EQ(place_now(runtime.crowd(), passage.moving).position.y < 0.3F, walkers == 3);
        EXPECT_EQ(runtime.crowd().agents().position(0).z < -0.1F, walkers == 1);
    }
}

TEST(ScenePhysics, ABrokenBarrierStaysDownThroughAnEditAndIsWholeAfterARewind) {
    Passage passage(JointPreset::breaking_barrier, 0);
    Runtime runtime = passage.start(with_physics());
    const auto whole = runtime.crowd().save();
    runtime.crowd().push({{.prop = passage.moving, .amount = kForward * 40}});
    run_for(runtime, 2);
    const Vec3 fallen = place_now(runtime.crowd(), passage.moving).position;
    ASSERT_LT(fallen.y, 0.3F);

    passage.set.solid("Crate", Shape::box, {5, 0, -5}, {1, 1, 1}, kGrey);
    runtime.swap(passage.bundle());
    EXPECT_LT(distance(place_now(runtime.crowd(), passage.moving).position, fallen), 0.001F);

    runtime.crowd().restore(*whole);
    run_for(runtime, 1);
    EXPECT_NEAR(place_now(runtime.crowd(), passage.moving).position.y, 0.88F, 0.005F);
}

TEST(ScenePhysics, ABehaviourSwingsASignAndShovesAnAgent) {
    TestSet test;
    const Id sign = place_preset(test.project, JointPreset::hanging_sign, {5, 0, 0}, 0).back();
    const Id pusher = test.tree(R"({"node": "sequence", "children": [
        {"node": "push", "settings": {"prop": "Sign", "amount": [0, 0, 10]}},
        {"node": "push", "settings": {"amount": [-250, 0, 0]}, "inputs": {"target": {"node": "nearest_agent"}}},
        {"node": "wait", "settings": {"seconds": 100}}]})");
    test.set.agent("Pusher", {}, 0, pusher);
    test.set.agent("Pushed", {-1.5F, 0, 0}, 0, {});
    Runtime runtime = test.start(with_physics());
    float widest = 0;
    run_until(runtime, 1.5F, [&] {
        widest = std::max(widest, degrees(angle_between(place_now(runtime.crowd(), sign).rotation, {})));
        return false;
    });
    EXPECT_GT(widest, 25);
    EXPECT_LT(widest, 60) << "An impulse is given once.";
    EXPECT_FALSE(runtime.crowd().is_down(0));
    EXPECT_TRUE(runtime.crowd().is_down(1));
}

TEST(ScenePhysics, AnAgentThatIsKnockedDownGetsUpByTheClipAndGoesOnToItsGoal) {
    TestSet test;
    test.set.point("Goal", "goal", {0, 0, 5}, 0, 0.5F);
    test.set.solid("Wall", Shape::box, {1.2F, 0, 0}, {0.2F, 2, 20}, kGrey);
    test.set.agent("Walker", {0, 0, -3}, 0, test.tree(TestSet::move_to("goal")));
    Runtime runtime = test.start(with_physics());
    const Crowd& crowd = runtime.crowd();
    run_for(runtime, 2);
    runtime.crowd().push(shove(0, {220, 0, 100}));
    runtime.tick();
    bool performed = false;
    EXPECT_TRUE(run_until(runtime, 14, [&] {
        EXPECT_LT(role_in_world(crowd, 0, Role::hips).x, 1.1F) << "The wall stops it.";
        performed = performed || crowd.agents().situation[0].performance.clip;
        return !crowd.is_down(0);
    }));
    EXPECT_TRUE(performed);
    EXPECT_TRUE(run_until(runtime, 10, [&] { return distance(crowd.agents().position(0), {0, 0, 5}) < 1; }));
}

TEST(ScenePhysics, AnAgentThatIsPushedOffAPlatformGetsUpBelow) {
    TestSet test;
    test.set.solid("Platform", Shape::box, {}, {3, 2.5F, 3}, kGrey);
    test.set.agent("Stander", {1, 2.5F, 0}, 0, {});
    Runtime runtime = test.start(with_physics());
    run_for(runtime, 0.5F);
    ASSERT_NEAR(runtime.crowd().agents().position(0).y, 2.5F, 0.1F);
    runtime.crowd().push(shove(0, kLeft * 300));
    runtime.tick();
    EXPECT_TRUE(run_until(runtime, 14, [&] { return !runtime.crowd().is_down(0); }));
    EXPECT_NEAR(runtime.crowd().agents().position(0).y, 0, 0.1F);
}

TEST(ScenePhysics, AHeavyPropThatFliesAtAnAgentKnocksItDown) {
    TestSet test;
    const Id ball = test.set.solid("Ball", Shape::sphere, {-2, 1, 0}, {0.6F, 0.6F, 0.6F}, kGrey);
    set_property(test.project.graph, ball, "mass_kg", 100.0F);
    test.set.agent("Stander", {}, 0, {});
    Runtime runtime = test.start(with_physics());
    runtime.crowd().push({{.prop = ball, .amount = kLeft * 700}});
    EXPECT_TRUE(run_until(runtime, 1, [&] { return runtime.crowd().is_down(0); }));
}

/// Its graph ends in a Ragdoll node, one of whose inputs is a property.
struct Puppet : TestSet {
    Puppet(const std::string& input, DataType type) : driver(property("Driver", type)) {
        Graph& graph = project.graph;
        const Id ragdoll{++project.last_id};
        const Id value{++project.last_id};
        graph.nodes.push_back({ragdoll, kRagdollNodeKey});
        graph.nodes.push_back({value, "parameter", {{"parameter", driver}}});
        graph.links.push_back(
            {Id{++project.last_id}, std::exchange(graph.output, ragdoll), "pose", ragdoll, "pose"});
        graph.links.push_back({Id{++project.last_id}, value, "value", ragdoll, input});
        project.crowd.animate = Animate::graph;
    }

    Id driver;
};

TEST(RagdollNode, ABehaviourMakesItsAgentGoLimpAndGetUpAgain) {
    Puppet puppet("limp", DataType::flag);
    const Id faint = puppet.tree(R"({"node": "sequence", "children": [
        {"node": "set_property", "settings": {"parameter": "Driver", "on": true}},
        {"node": "wait", "settings": {"seconds": 6}},
        {"node": "set_property", "settings": {"parameter": "Driver", "on": false}},
        {"node": "wait", "settings": {"seconds": 100}}]})",
                                 R"({"name": "Driver", "type": "bool"})");
    puppet.set.agent("Fainter", {}, 0, faint);
    Runtime runtime = puppet.start(with_physics());
    run_for(runtime, 5.5F);
    EXPECT_LT(role_in_world(runtime.crowd(), 0, Role::head).y, 0.4F);
    EXPECT_TRUE(run_until(runtime, 8, [&] { return !runtime.crowd().is_down(0); }));
    EXPECT_GT(role_in_world(runtime.crowd(), 0, Role::head).y, 1.4F);
}

TEST(RagdollNode, MoreGoLimpThanTheBudgetHoldsAsEarlierOnesComeToRest) {
    Puppet puppet("limp", DataType::flag);
    CrowdOptions options = with_physics({.drive = Drive{}});
    options.physics.most_ragdolls = 2;
    Runtime runtime = crowd_of(*puppet.bundle(), Scenario::wander, 5, options);
    const Crowd& crowd = runtime.crowd();
    const auto fallen = [&] {
        return count_agents(crowd,
                            [&](int agent) { return role_in_world(crowd, agent, Role::head).y < 0.6F; });
    };
    runtime.crowd().set_parameter(Crowd::kEveryAgent, puppet.driver, {1});
    run_for(runtime, 2);
    EXPECT_EQ(fallen(), 2);
    EXPECT_TRUE(run_until(runtime, 20, [&] { return fallen() == 5; }));
    runtime.crowd().set_parameter(Crowd::kEveryAgent, puppet.driver, {0});
    EXPECT_TRUE(run_until(runtime, 8, [&] { return fallen() == 0; }));
}

TEST(RagdollNode, TheWeakerItsMusclesTheFurtherItStraysFromAWalk) {
    Puppet puppet("strength", DataType::number);
    const auto bundle = puppet.bundle();
    const auto stray = [&](float strength) {
        Runtime plain = crowd_of(*bundle, Scenario::wander, 1, {.drive = Drive{1.3F}});
        Runtime driven = crowd_of(*bundle, Scenario::wander, 1, with_physics({.drive = Drive{1.3F}}));
        driven.crowd().set_parameter(0, puppet.driver, {strength});
        float furthest = 0;
        for (int tick = 0; tick < 4 * kTickHz; ++tick) {
            plain.tick();
            driven.tick();
            for (const Role role : {Role::head, Role::left_hand}) {
                furthest = std::max(furthest, distance(role_in_world(plain.crowd(), 0, role),
                                                       role_in_world(driven.crowd(), 0, role)));
            }
        }
        EXPECT_FALSE(driven.crowd().is_down(0));
        return furthest;
    };
    EXPECT_EQ(stray(1), 0);
    EXPECT_LT(stray(0.95F), 0.05F);
    EXPECT_GT(stray(0.3F), 0.15F);
}

}  // namespace
}  // namespace throng::test
