#include "engine/graph/ik/ik_nodes.h"

#include <gtest/gtest.h>

#include "engine/bake/baker.h"
#include "engine/crowd/crowd_state.h"
#include "tests/engine/graph/nodes/graph_bench.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

/// Puts a node after all that animates the project now.
Id aim_with(Project& project, const char* type, const Properties& properties) {
    Graph& graph = project.crowd.animate == Animate::graph ? project.graph : project.matching;
    const Id node = project.new_id();
    graph.nodes.push_back({node, type, properties});
    graph.links.push_back({project.new_id(), graph.output, "pose", node, "pose"});
    return graph.output = node;
}

Project walkers() {
    return built_in_project({"Idle", "Walk"});
}

Numbers numbers_at(Vec3 point) {
    return {point.x, point.y, point.z};
}

const Rig& rig_of(const Crowd& crowd, int agent) {
    return crowd.cast().members[crowd.member_of(agent)].character.rig;
}

Vec3 role_position(const Crowd& crowd, int agent, Role role) {
    return crowd.pose(agent)[rig_of(crowd, agent).humanoid.value()[role]].position;
}

/// In the agent's frame.
Vec3 facing_of(const Crowd& crowd, int agent, int joint) {
    const Rig& rig = rig_of(crowd, agent);
    return crowd.pose(agent)[joint].rotation *
           inverse(model_pose(rig.skeleton, rig.reference_pose)[joint].rotation) * kForward;
}

float degrees_off(const Crowd& crowd, int agent, int head, Vec3 target) {
    return degrees(angle_between(facing_of(crowd, agent, head), target - crowd.pose(agent)[head].position));
}

TEST(Reach, HoldsBothHandsOnTheirTargetsWhileBodiesOfAnySizeWalk) {
    const Vec3 right{-0.15F, 1.15F, 0.33F};
    const Vec3 left{0.2F, 1.3F, 0.3F};
    for (const Animate animate : {Animate::matching, Animate::graph}) {
        Project project = walkers();
        project.crowd.animate = animate;
        project.crowd.manner.variation = 1;
        aim_with(project, ik_key::kReach,
                 {{"part", std::string("both_hands")},
                  {"target", numbers_at(right)},
                  {"left_target", numbers_at(left)}});
        Runtime runtime = crowd_of(*bake(project), Scenario::wander, 4, {.drive = Drive{1.3F, 0.3F}});
        EXPECT_EQ(measure_motion(runtime, 4).pops_per_min, 0);
        const std::size_t before = allocations();
        for (int tick = 0; tick < 120; ++tick) {
            runtime.tick();
            ASSERT_LT(distance(role_position(runtime.crowd(), tick % 4, Role::right_hand), right), 1e-3F);
            ASSERT_LT(distance(role_position(runtime.crowd(), tick % 4, Role::left_hand), left), 1e-3F);
        }
        EXPECT_EQ(allocations(), before);
    }
}

TEST(Reach, TouchesAPlaceInTheWorldInPassingAndLetsGoWithoutAJolt) {
    Project project = walkers();
    Runtime plain = driven_agent(*bake(project), {1.3F});
    const Vec3 post = at_height(plain.crowd().agents().placement[0].position + Vec2{-0.45F, 4}, 1.2F);
    aim_with(project, ik_key::kReach, {{"space", std::string("world")}, {"target", numbers_at(post)}});
    const auto bundle = bake(project);
    Runtime runtime = driven_agent(*bundle, {1.3F});
    int touching = 0;
    for (int tick = 0; tick < 9 * kTickHz; ++tick) {
        runtime.tick();
        plain.tick();
        const Vec3 hand = to_transform(runtime.crowd().agents().placement[0]) *
                          role_position(runtime.crowd(), 0, Role::right_hand);
        touching += distance(hand, post) < 0.01F ? 1 : 0;
    }
    EXPECT_GT(touching, 10);
    EXPECT_EQ(runtime.crowd().state_hash(), plain.crowd().state_hash());
    Runtime again = driven_agent(*bundle, {1.3F});
    EXPECT_EQ(measure_motion(again, 9).pops_per_min, 0);
}

TEST(Reach, StaysCalmWhereverATargetIsOutOfReach) {
    for (const Vec3 target :
         {Vec3{0, 1.4F, 3}, Vec3{0, 5, 0}, Vec3{2, 1, -2}, Vec3{0, 0, 0}, Vec3{-900, 1, 0}}) {
        Project project = walkers();
        aim_with(project, ik_key::kReach, {{"target", numbers_at(target)}});
        Runtime runtime = driven_agent(*bake(project), {});
        run_for(runtime, 3);
        float fastest = 0;
        for (int tick = 0; tick < 3 * kTickHz; ++tick) {
            const Vec3 elbow = role_position(runtime.crowd(), 0, Role::right_lower_arm);
            runtime.tick();
            fastest = std::max(
                fastest, distance(elbow, role_position(runtime.crowd(), 0, Role::right_lower_arm)) * kTickHz);
        }
        EXPECT_LT(fastest, 0.15F) << target.x << ' ' << target.y << ' ' << target.z;
    }
}

TEST(Reach, WarnsOfAJointThatTheBodyLacks) {
    Project project = walkers();
    const Id node =
        aim_with(project, ik_key::kReach, {{"part", std::string("joint")}, {"joint", std::string("tail")}});
    const Baked baked = Baker().bake(project);
    EXPECT_NE(baked.bundle, nullptr);
    EXPECT_TRUE(std::any_of(baked.problems.begin(), baked.problems.end(),
                            [&](const Diagnostic& problem) { return problem.subject == node; }));
}

TEST(LookAt, SpreadsTheTurnUpTheSpineAndMeetsTheTarget) {
    const Vec3 target{2, 2.4F, 0.4F};
    Project project = walkers();
    aim_with(project, ik_key::kLookAt, {{"target", numbers_at(target)}});
    Runtime runtime = driven_agent(*bake(project), {});
    run_for(runtime, 3);
    const HumanoidMap map = rig_of(runtime.crowd(), 0).humanoid.value();
    EXPECT_LT(degrees_off(runtime.crowd(), 0, map[Role::head], target), 1);
    float below = 0;
    for (const Role role : {Role::spine, Role::upper_chest, Role::neck, Role::head}) {
        const float turn = degrees(heading_of(on_ground(facing_of(runtime.crowd(), 0, map[role]))));
        EXPECT_GT(turn, below + 3);
        EXPECT_LT(turn, below + 35);
        below = turn;
    }
}

TEST(LookAt, TheSituationsTargetIsFollowedSmoothlyEvenRoundTheBack) {
    Runtime runtime = driven_agent(*bake(walkers()), {});
    Crowd& crowd = runtime.crowd();
    const int head = rig_of(crowd, 0).humanoid.value()[Role::head];
    const auto look = [&](std::optional<Vec3> target, int ticks) {
        CrowdState state = *crowd.save();
        state.agents.situation[0].look_at = target;
        crowd.restore(state);
        for (int tick = 0; tick < ticks; ++tick) {
            const Vec3 before = facing_of(crowd, 0, head);
            crowd.tick();
            ASSERT_LT(degrees(angle_between(before, facing_of(crowd, 0, head))), 10);
        }
    };
    crowd.tick();
    for (int step = 0; step <= 27; ++step) {
        look(at_height(heading_direction(radians(45 + 10 * static_cast<float>(step))) * 3, 1.5F),
             step % 27 == 0 ? 90 : 3);
    }
    EXPECT_LT(degrees_off(crowd, 0, head, at_height(heading_direction(radians(-45)) * 3, 1.5F)), 2);
    look({}, 90);
    EXPECT_LT(degrees(angle_between(facing_of(crowd, 0, head), kForward)), 12);
}

TEST(Aiming, WorksOnEveryRealCharacter) {
    THRONG_NEEDS_REAL_DATA();
    for (const char* file : {"CesiumMan.glb", "Knight.glb", "Male_Casual.fbx", "RobotExpressive.glb",
                             "AnimationLibrary_Godot_Standard.gltf", "Fox.glb"}) {
        Project project = real_project({std::string("characters/") + file});
        Runtime plain = driven_agent(*bake(project), {});
        run_for(plain, 1);
        const Rig& rig = rig_of(plain.crowd(), 0);
        const int head = rig.humanoid ? (*rig.humanoid)[Role::head] : rig.skeleton.find("b_Head_05");
        const int hand = rig.humanoid ? (*rig.humanoid)[Role::right_hand] : rig.legs.at(3).ankle;
        const Vec3 grip = plain.crowd().pose(0)[hand].position + Vec3{0, 0.15F, 0.1F} * rig.height_m;
        const Vec3 sight{1.5F, 0.9F * rig.height_m, 2};
        aim_with(project, ik_key::kLookAt, {{"target", numbers_at(sight)}});
        aim_with(project, ik_key::kReach, {{"target", numbers_at(grip)}, {"lean", false}});
        Runtime runtime = driven_agent(*bake(project), {});
        run_for(runtime, 3);
        EXPECT_LT(distance(runtime.crowd().pose(0)[hand].position, grip), 1e-3F) << file;
        EXPECT_LT(degrees_off(runtime.crowd(), 0, head, sight), 2) << file;
    }
}

}  // namespace
}  // namespace throng::test
