// Blend spaces, as a crowd plays them.
#include <gtest/gtest.h>

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/document/library.h"
#include "engine/graph/blend_space/blend_mix.h"
#include "tests/engine/graph/blend_space/space_project.h"
#include "tests/engine/graph/nodes/allocations.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

struct Asked {
    float speed_m_s = 0;
    float turn_deg_s = 0;
    float strafe_deg = 0;
};

constexpr float kSlowestRun = 1.8F;

void expect_moves_as_asked(SpaceProject& made, const std::vector<Asked>& motions) {
    const std::shared_ptr<const Bundle> bundle = made.bundle();
    ASSERT_TRUE(bundle);
    for (const Asked& asked : motions) {
        SCOPED_TRACE(testing::Message() << asked.speed_m_s << " m/s, " << asked.turn_deg_s
                                        << " deg/s, towards " << asked.strafe_deg);
        Runtime runtime =
            driven_agent(*bundle, {asked.speed_m_s, radians(asked.turn_deg_s), radians(asked.strafe_deg)});
        const MotionQuality quality = measure_motion(runtime, 7);
        EXPECT_NEAR(quality.speed_m_s, asked.speed_m_s, asked.speed_m_s > 0 ? 0.05 * asked.speed_m_s : 0.15);
        EXPECT_NEAR(quality.turn_deg_s, asked.turn_deg_s, 3);
        const bool runs = asked.speed_m_s >= kSlowestRun;
        expect_sound(quality, runs ? 10 : 4, runs ? 0.4F : 0.9F, 0);
    }
}

/// The share of a loop in which a foot rests on the ground, and the highest that one is lifted.
std::pair<float, float> footing_of(const BlendSpace& space, const BlendPoint& point) {
    const std::vector<FootCurves> feet = foot_curves(space.rig(), render_blend(space, point));
    const std::vector<float>& left = feet[kLeftFoot].height_m;
    float grounded = 0;
    for (std::size_t frame = 0; frame < left.size(); ++frame) {
        const auto rests = [frame](const FootCurves& foot) {
            return std::abs(foot.height_m[frame]) < 0.02F && foot.speed_m_s[frame] < 0.2F;
        };
        grounded += std::any_of(feet.begin(), feet.end(), rests) ? 1 : 0;
    }
    return {grounded / static_cast<float>(left.size()), *std::max_element(left.begin(), left.end())};
}

TEST(BlendSpace, AWalkAndItsMirrorKeepAFootOnTheGroundOnlyInStep) {
    SpaceProject made(five_built_in_clips(), hand_made("free"));
    add_sample(made.node(), made.key("Walk"), BlendPoint{0});
    add_sample(made.node(), made.key("Walk", true), BlendPoint{1});
    const float own_lift = footing_of(*made.space(), {0}).second;
    const auto [grounded, lift] = footing_of(*made.space(), {0.5F});
    EXPECT_FLOAT_EQ(grounded, 1);
    EXPECT_NEAR(lift, own_lift, 0.01);

    made.node().properties["sync"] = false;
    EXPECT_LT(footing_of(*made.space(), {0.5F}).first, 0.5);
}

TEST(BlendSpace, FeetOfOtherLengthsAndTimingsLandAndLiftTogether) {
    SpaceProject made(built_in_project({"Stroll", "Walk brisk"}), hand_made("free"));
    add_sample(made.node(), made.key("Stroll"), BlendPoint{0});
    add_sample(made.node(), made.key("Walk brisk", true), BlendPoint{1});
    const auto space = made.space();
    BlendMix blend(*space, BlendPlayer(*space).start(request_at(*space, {0.5F}), {}));
    ASSERT_EQ(blend.parts().size(), 2U);
    const auto feet = [&](int part, float fraction) {
        const BlendMix::Part& played = blend.parts()[part];
        return played.cycle->motion->contacts[static_cast<int>(blend.frame_of(played, fraction) + 1e-3F)];
    };
    for (int step = 0; step < 6; ++step) {
        blend.go_to_step(step);
        for (int hundredth = 0; hundredth < 100; ++hundredth) {
            const float fraction = static_cast<float>(hundredth) / 100;
            ASSERT_EQ(feet(0, fraction), feet(1, fraction)) << step << " + " << fraction;
        }
    }
}

TEST(BlendSpace, KeepsItsPhaseAcrossSimplicesAndIslands) {
    SpaceProject made(built_in_project({"Stroll", "Walk", "Walk curve left", "Jog", "Run"}));
    const auto space = made.space();
    const BlendPlayer player(*space);
    BlendState state = player.start(request_at(*space, {0.6F}), {});
    PoseProgram program;
    float phase = 0;
    for (int tick = 0; tick < 600; ++tick) {
        const float share = static_cast<float>(tick) / 600;
        const NodeOutput output = player.play(
            request_at(*space, {mix(0.6F, 4.2F, share), 40 * std::sin(20 * share)}), {}, state, program);
        ASSERT_TRUE(output.gait);
        const float advance = std::remainder(output.gait->phase - phase, 1.0F) * kTickHz;
        ASSERT_GT(advance, 0.4F) << tick;
        ASSERT_LT(advance, 2.0F) << tick;
        phase = output.gait->phase;
    }
}

TEST(BlendSpace, FollowsALeadersGaitAndMakesUpTheSpeedByItsStride) {
    SpaceProject made(five_built_in_clips());
    const auto space = made.space();
    const BlendPlayer player(*space);
    const BlendRequest request = request_at(*space, {1.2F});
    Gait leader{0.3F, 1.1F};
    BlendState state = player.start(request, {.gait = leader});
    PoseProgram program;
    Placement root;
    for (int tick = 0; tick < 5 * kTickHz; ++tick) {
        const NodeOutput output = player.play(request, {.gait = leader, .follow = true}, state, program);
        ASSERT_NEAR(std::remainder(output.gait.value().phase - leader.phase, 1.0F), 0, 1e-3) << tick;
        leader.phase = std::fmod(leader.phase + leader.cycles_per_s * kTickSeconds, 1.0F);
        root = root * output.step;
    }
    EXPECT_NEAR(root.position.z, 6, 0.1);
}

TEST(BlendSpace, EasesIntoItsFastestTurn) {
    SpaceProject made(five_built_in_clips());
    const auto space = made.space();
    const BlendPlayer player(*space);
    BlendState state = player.start(request_at(*space, {1.2F}), {});
    PoseProgram program;
    std::vector<float> turns;
    for (int tick = 0; tick < 2 * kTickHz; ++tick) {
        program.clear();
        const NodeOutput output = player.play(request_at(*space, {1.2F, 720}), {}, state, program);
        turns.push_back(output.ahead.heading / kLookAheadSeconds);
    }
    EXPECT_NEAR(turns.back(), fastest_turn(*space), 1e-3F);
    for (std::size_t tick = 2; tick < turns.size(); ++tick) {
        const float gain = turns[tick] - turns[tick - 1];
        EXPECT_GT(gain, 0.7F * (turns[tick - 1] - turns[tick - 2]) - 1e-4F) << tick;
    }
}

TEST(BlendSpace, WarpingKeepsPlantedFeetStillBeforeTheyAreLocked) {
    SpaceProject made(five_built_in_clips());
    const auto space = made.space();
    for (const BlendPoint& point : {BlendPoint{1.7F}, {1.35F, 60}, {1.35F, 0, 45}, {2.5F, -30}}) {
        const BlendQuality quality = blend_quality(*space, point);
        EXPECT_GT(quality.control_error, 0.15);
        EXPECT_LT(quality.slide_m_s, 0.06 * point[0]) << point[0] << ", " << point[1] << ", " << point[2];
    }
}

TEST(BlendSpace, ALongBlendNeitherTiltsNorDrifts) {
    SpaceProject made(built_in_project({"Walk curve left", "Walk curve right"}), hand_made("free"));
    add_sample(made.node(), made.key("Walk curve left"), BlendPoint{-1});
    add_sample(made.node(), made.key("Walk curve right"), BlendPoint{1});
    Runtime runtime = driven_agent(*made.bundle(), {1.35F});
    run_for(runtime, 120);
    const Placement placement = runtime.crowd().agents().placement.front();
    EXPECT_NEAR(placement.position.z, 162, 3);
    EXPECT_NEAR(placement.position.x, 0, 1);
    EXPECT_NEAR(runtime.crowd().pose(0)[index_of(Role::head)].position.x, 0, 0.06);
}

TEST(BlendSpace, AnEditReachesAWalkerWithoutBreakingItsStride) {
    SpaceProject made(built_in_project({"Idle", "Stroll", "Walk"}));
    made.project.crowd.agents = 1;
    Runtime runtime(made.bundle(), native_search_device(), {.drive = Drive{1}});
    run_for(runtime, 3);
    const float phase = runtime.crowd().animation(0).gait.value().phase;
    add_sample(made.node(), made.key("Stroll"), BlendPoint{0.8F});
    runtime.swap(made.bundle());
    runtime.tick();
    EXPECT_NEAR(std::remainder(runtime.crowd().animation(0).gait.value().phase - phase, 1.0F), 0.015, 0.01);
    EXPECT_NEAR(runtime.crowd().probe(0, made.node().id).value()[0], 1, 0.01);
}

TEST(BlendSpace, ATickAllocatesNothing) {
    SpaceProject made(five_built_in_clips());
    Runtime runtime = crowd_of(*made.bundle(), Scenario::wander, 1, {.drive = Drive{2.3F, 1}});
    const auto go_through_the_gaits = [&] {
        for (const float speed : {2.3F, 0.0F, 1.0F}) {
            runtime.crowd().drive(0, Drive{speed, 1});
            run_for(runtime, 3);
        }
    };
    go_through_the_gaits();
    go_through_the_gaits();
    const std::size_t before = allocations();
    go_through_the_gaits();
    EXPECT_EQ(allocations(), before);
}

TEST(BlendSpace, FiveBuiltInClipsMoveAsAsked) {
    SpaceProject made(five_built_in_clips());
    expect_moves_as_asked(made, {{0}, {0, 60}, {0.5F}, {1, 30}, {1, -30}, {1.7F}, {2.2F}, {3.2F, 25}});
}

TEST(BlendSpace, AllBuiltInClipsMoveAsAskedAndWanderSoundly) {
    SpaceProject made(new_project());
    expect_moves_as_asked(made, {{1, 30}, {2.2F}, {3.2F, 25}, {0.5F, 0, 90}, {0.8F, 0, 180}, {1, 0, -40}});
    Runtime runtime = crowd_of(*made.bundle(), Scenario::wander, 20);
    expect_sound(measure_motion(runtime, 15), 4);
}

TEST(BlendSpace, RawTakesMoveAsAskedAndWanderSoundly) {
    THRONG_NEEDS_REAL_DATA();
    SpaceProject made(real_project({"locomotion/accad"}));
    expect_moves_as_asked(made, {{1}, {1, 30}, {1, -30}, {2.2F}, {3.2F, 25}, {0, 60}, {0.8F, 0, 180}});
    Runtime runtime = crowd_of(*made.bundle(), Scenario::wander, 40);
    const MotionQuality quality = measure_motion(runtime, 15);
    expect_sound(quality, 2, 0.7F, 1);
    EXPECT_LE(quality.overlap, 0.002F);
    EXPECT_GE(quality.speed_m_s, 0.8F);
}

TEST(BlendSpace, FiveRawTakesMoveAsAsked) {
    THRONG_NEEDS_REAL_DATA();
    std::vector<std::string> files;
    for (const char* take :
         {"A1_Stand", "B3_Walk", "C03_Run", "B9_WalkToTurnLeft90", "B12_WalkTurnRight90"}) {
        files.push_back(std::string("locomotion/accad/Male1_") + take + ".bvh");
    }
    SpaceProject made(real_project(files));
    expect_moves_as_asked(made, {{1, 30}, {1, -30}, {1.7F}, {2.2F}, {3.2F, 25}});
}

TEST(BlendSpace, ACharactersOwnCyclesInPlaceMoveAsAsked) {
    THRONG_NEEDS_REAL_DATA();
    SpaceProject made(real_project({"characters/AnimationLibrary_Godot_Standard.gltf"}));
    expect_moves_as_asked(made, {{1, 30}, {1, -30}, {2.2F}, {3.2F, 25}});
}

}  // namespace
}  // namespace throng::test
