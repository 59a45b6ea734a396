// Steering, scenarios and the motion that comes out.
#include <gtest/gtest.h>

#include "engine/crowd/neighbour_grid.h"
#include "engine/crowd/root_motion.h"
#include "engine/crowd/scenarios.h"
#include "engine/document/library.h"
#include "engine/document/locomotion.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

void expect_clean_wandering(const Project& project) {
    Runtime runtime = crowd_of(*bake(project), Scenario::wander, 30);
    const MotionQuality quality = measure_motion(runtime, 15);
    expect_sound(quality, 2, 0.7F, 1);
    EXPECT_LE(quality.overlap, 0.01F);
    EXPECT_GE(quality.speed_m_s, 0.8F);
}

void expect_arrival(const Bundle& bundle, Scenario scenario, int count, int seconds) {
    SCOPED_TRACE(scenario_name(scenario));
    Runtime runtime = crowd_of(bundle, scenario, count);
    const Agents& agents = runtime.crowd().agents();
    float overlap = 0;
    for (int look = 0; look < 10 * seconds; ++look) {
        run_for(runtime, 0.1F);
        overlap += share_touching(agents) / static_cast<float>(10 * seconds);
    }
    EXPECT_GE(share_arrived(agents), 0.98F);
    EXPECT_LE(overlap, 0.005F);
    EXPECT_EQ(std::count_if(agents.velocity.begin(), agents.velocity.end(),
                            [](Vec2 velocity) { return length(velocity) > 0.2F; }),
              0);
}

TEST(NeighbourGrid, FindsWhatComparingEveryPairFinds) {
    Random random(3);
    for (const int count : {1, 2, 9, 400}) {
        Agents agents;
        agents.resize(count);
        agents.present.assign(count, 1);
        std::vector<Placement>& places = agents.placement;
        for (Placement& place : places) {
            // Whole coordinates give ties, and agents on the very same spot.
            place.position = {std::round(random.uniform(-20, 20)), std::round(random.uniform(-8, 8))};
        }
        NeighbourGrid grid;
        grid.rebuild(agents);
        for (int agent = 0; agent < count; ++agent) {
            std::vector<std::pair<float, int>> near;
            for (int other = 0; other < count; ++other) {
                const float gap = length(places[other].position - places[agent].position);
                if (other != agent && gap <= NeighbourGrid::kRange) {
                    near.emplace_back(gap, other);
                }
            }
            std::sort(near.begin(), near.end());
            std::size_t visited = 0;
            grid.for_each_within(agents.position(agent), NeighbourGrid::kRange,
                                 [&](int, float) { ++visited; });
            ASSERT_EQ(visited, near.size() + 1);
            NeighbourGrid::Nearest room;
            const auto found = grid.nearest(agent, agents.position(agent), room);
            ASSERT_EQ(found.size(), std::min<std::size_t>(near.size(), kMaxNeighbours));
            for (std::size_t rank = 0; rank < found.size(); ++rank) {
                EXPECT_EQ(found[rank]->agent, near[rank].second);
            }
        }
    }
}

TEST(Course, PredictsWhereItsTicksTakeIt) {
    const Course start{.intent = {{1, 0.5F}, 1, 0.6F}, .velocity = {0, -1}, .heading = -2};
    Course stepped = start;
    Vec2 travelled;
    for (int tick = 0; tick < kTickHz; ++tick) {
        travelled += stepped.travel(kTickSeconds);
        stepped = stepped.after(kTickSeconds);
    }
    EXPECT_LT(length(travelled - start.travel(1)), 1e-3F);
    EXPECT_NEAR(stepped.heading, start.after(1).heading, 1e-3F);
    EXPECT_NEAR(start.after(5).turn_rate, 0.6F, 1e-3F);
}

TEST(RootMotion, SteeringCorrectsItOnlyWithinItsBounds) {
    const NodeOutput walking{.step = {{0, kTickSeconds}}, .ahead = {{0, kLookAheadSeconds}}};
    const Course far_off = Course::steady({{5, 0}, kPi / 2});
    RootMotionState state;
    RootMotionState standing_state;
    Placement moved;
    for (int tick = 0; tick < kTickHz; ++tick) {
        moved = move_root({}, walking, far_off, {}, state);
        EXPECT_EQ(move_root({}, {}, far_off, {}, standing_state), Placement{});
    }
    EXPECT_NEAR(length(moved.position - walking.step.position) * kTickHz, kMostSpeedCorrection, 1e-3F);
    EXPECT_NEAR(moved.heading * kTickHz, kMostTurnCorrection, 1e-3F);
}

TEST(Scenarios, AreLaidOutAsDocumented) {
    const auto bundle = bake(built_in_project({"Idle", "Walk"}));
    const Runtime circle = crowd_of(*bundle, Scenario::circle, 100);
    const Runtime crossing = crowd_of(*bundle, Scenario::crossing, 200);
    const Runtime wander = crowd_of(*bundle, Scenario::wander, 1000);
    EXPECT_NEAR(length(circle.crowd().agents().placement[7].position), 20, 1e-4F);
    EXPECT_EQ(circle.crowd().agents().errand[7].goal, -circle.crowd().agents().placement[7].position);
    const Agents& blocks = crossing.crowd().agents();
    EXPECT_EQ(blocks.placement[1].position.x - blocks.placement[0].position.x, 30);
    EXPECT_NEAR(square(length(blocks.placement[2].position - blocks.placement[0].position)), 2, 1e-4F);
    EXPECT_EQ(blocks.errand[99].goal,
              (Vec2{-blocks.placement[99].position.x, blocks.placement[99].position.z}));
    EXPECT_NEAR(kPi * square(length(wander.crowd().agents().placement.back().position)) / 1000, 10, 0.5F);
}

TEST(Crowd, WandersCleanlyOnTheBuiltInClips) {
    expect_clean_wandering(new_project());
}

TEST(Crowd, WandersCleanlyOnRealCapture) {
    THRONG_NEEDS_REAL_DATA();
    expect_clean_wandering(real_project({"locomotion/accad"}));
    expect_clean_wandering(real_project({"locomotion/cmu16"}));
}

TEST(Crowd, NobodyInALargeCrowdCirclesOverAFewFrames) {
    THRONG_NEEDS_REAL_DATA();
    Runtime runtime = crowd_of(*bake(real_project({"locomotion/accad"})), Scenario::wander, 200);
    EXPECT_LE(measure_motion(runtime, 15).skate_cm_s, 30) << "The worst agent's feet are dragged along.";
}

TEST(Crowd, FeetSlideWithoutLockingAndCarelessJumpsPop) {
    Project project = new_project();
    project.matching.nodes.front().properties = {{"lock_feet", false},
                                                 {"blend_half_life_s", 0.02F},
                                                 {"foot_position_weight", 0.0F},
                                                 {"foot_speed_weight", 0.0F}};
    Runtime runtime = crowd_of(*bake(project), Scenario::wander, 20);
    const MotionQuality quality = measure_motion(runtime, 10);
    EXPECT_GT(quality.slide_cm_s, 2);
    EXPECT_GT(quality.pops_per_min, 5);
}

TEST(Crowd, WalkersDoNotBorrowARunnersCrouchToTurn) {
    THRONG_NEEDS_REAL_DATA();
    Runtime runtime = crowd_of(*bake(real_project({"locomotion/accad"})), Scenario::wander, 30);
    const Crowd& crowd = runtime.crowd();
    const Rig& rig = crowd.cast().members.front().character.rig;
    int crouched = 0;
    for (int look = 0; look < 150; ++look) {
        run_for(runtime, 0.1F);
        for (int agent = 0; agent < 30; ++agent) {
            crouched +=
                crowd.pose(agent)[rig.pelvis].position.y < 0.88F * rig.reference_pose[rig.pelvis].position.y
                    ? 1
                    : 0;
        }
    }
    EXPECT_LT(crouched, 150 * 30 / 100);
}

TEST(Crowd, TwoAgentsHeadOnPassWithoutTouching) {
    Runtime runtime = crowd_of(*bake(new_project()), Scenario::circle, 2);
    const Agents& agents = runtime.crowd().agents();
    for (int tick = 0; tick < 15 * kTickHz; ++tick) {
        runtime.tick();
        ASSERT_GT(length(agents.placement[0].position - agents.placement[1].position), 0.45F);
    }
    EXPECT_EQ(share_arrived(agents), 1);
}

TEST(Crowd, ArrivesThroughACrushOnRealCaptureAndStands) {
    THRONG_NEEDS_REAL_DATA();
    const auto bundle = bake(real_project({"locomotion/accad"}));
    expect_arrival(*bundle, Scenario::circle, 100, 120);
    expect_arrival(*bundle, Scenario::crossing, 200, 90);
}

TEST(Crowd, ADrivenAgentTakesTheSpeedTurnAndDirectionAskedFor) {
    const auto bundle = bake(new_project());
    for (const Drive& drive :
         {Drive{1.1F}, Drive{1.3F, radians(-30)}, Drive{2.4F, radians(20)}, Drive{0.7F, 0, kPi / 2}}) {
        Runtime runtime = driven_agent(*bundle, drive);
        run_for(runtime, 1);
        const MotionQuality quality = measure_motion(runtime, 9);
        EXPECT_NEAR(quality.speed_m_s, drive.speed_m_s, 0.1F * drive.speed_m_s);
        EXPECT_NEAR(quality.turn_deg_s, degrees(drive.turn_rad_s), 2);
        const Agents& agents = runtime.crowd().agents();
        EXPECT_NEAR(wrap_angle(heading_of(agents.velocity[0]) - agents.placement[0].heading), drive.strafe,
                    0.25F);
    }
}

TEST(Crowd, CarriesOnThroughAChangeOfClipsAndCount) {
    Project project = new_project();
    project.crowd.agents = 10;
    Runtime runtime(bake(project));
    run_for(runtime, 2);
    const Agents before = runtime.crowd().agents();
    const Pose poses(runtime.crowd().joints().begin(), runtime.crowd().joints().end());
    project = built_in_project({"Idle", "Jog"});
    project.crowd.agents = 25;
    runtime.swap(bake(project));
    runtime.tick();
    ASSERT_EQ(runtime.crowd().agents().size(), 25);
    for (int agent = 0; agent < before.size(); ++agent) {
        EXPECT_LT(length(runtime.crowd().agents().velocity[agent] - before.velocity[agent]), 0.4F);
    }
    for (std::size_t joint = 0; joint < poses.size(); ++joint) {
        EXPECT_LT(distance(runtime.crowd().joints()[joint].position, poses[joint].position), 0.08F);
    }
}

/// 1.1 m/s for an adult's leg, and as a pendulum's for others.
void expect_clean_walk(const Project& project) {
    const auto bundle = bake(project);
    const Character& character = bundle->cast.members.front().character;
    ASSERT_NE(character.name, "Mannequin");
    const float speed = 1.1F * std::sqrt(character.rig.leg_length_m / 0.85F);
    Runtime runtime = driven_agent(*bundle, {speed});
    const MotionQuality quality = measure_motion(runtime, 10);
    EXPECT_NEAR(quality.speed_m_s, speed, 0.2F * speed);
    expect_sound(quality, 6, 0.9F);
}

TEST(Characters, EveryRealHumanoidWalksWithTheCapture) {
    THRONG_NEEDS_REAL_DATA();
    const Project capture = real_project({"locomotion/accad"});
    for (const std::string file : {"AnimationLibrary_Godot_Standard.gltf", "CesiumMan.glb", "Knight.glb",
                                   "Male_Casual.fbx", "RobotExpressive.glb"}) {
        SCOPED_TRACE(file);
        Project project = capture;
        add_source(project, real_project({"characters/" + file}).sources.back());
        expect_clean_walk(project);
    }
}

TEST(Characters, AMannequinWalksWithItsOwnClipsInPlace) {
    THRONG_NEEDS_REAL_DATA();
    Project project = real_project({"characters/AnimationLibrary_Godot_Standard.gltf"});
    EXPECT_FALSE(locomotion_uses(project)[clip_named(project, "Walk").id].used) << "The built-in one.";
    expect_clean_walk(project);
}

TEST(Characters, AFoxWalksOnItsOwnClipsAmongPeople) {
    THRONG_NEEDS_REAL_DATA();
    const auto bundle = bake(real_project({"characters/Fox.glb", "characters/CesiumMan.glb"}));
    ASSERT_EQ(bundle->cast.members.size(), 2U);
    EXPECT_EQ(bundle->cast.repertoires.size(), 2U);
    Runtime runtime = crowd_of(*bundle, Scenario::circle, 4);
    run_for(runtime, 30);
    EXPECT_EQ(share_arrived(runtime.crowd().agents()), 1);
}

}  // namespace
}  // namespace throng::test
