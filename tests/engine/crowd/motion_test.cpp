// How well a wandering crowd moves, from poor material and on odd bodies.
#include <gtest/gtest.h>

#include "engine/document/library.h"
#include "tests/support/crowd/liveliness.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/poor_material.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

void expect_sound_and_lively(const Material& material) {
    SCOPED_TRACE(material.name);
    Runtime runtime = crowd_of(*bake(material.project), Scenario::wander, 24);
    const std::vector<Track> tracks = record_tracks(runtime, 12);
    const MotionQuality quality = judge_motion(tracks);
    expect_sound(quality, 3, 0.7F, 1);
    EXPECT_LE(quality.overlap, 0.002F);
    EXPECT_GE(quality.speed_m_s, 0.8F);
    const Liveliness life = judge_liveliness(tracks);
    EXPECT_LE(life.turn_s, 1);
    EXPECT_LE(life.longest_stall_s, 2);
    EXPECT_EQ(life.repeating, 0);
    EXPECT_LE(life.in_step, 0.15F) << "So few agents are in step by up to 0.1 by chance.";
}

Liveliness liveliness_of(const Project& project, int agents) {
    Runtime runtime = crowd_of(*bake(project), Scenario::wander, agents);
    return judge_liveliness(record_tracks(runtime, 10));
}

TEST(PoorMaterial, OfTheBuiltInClipsWandersWell) {
    for (const Material& material : poor_built_in_material()) {
        expect_sound_and_lively(material);
    }
}

TEST(PoorMaterial, OfRealCaptureWandersWell) {
    THRONG_NEEDS_REAL_DATA();
    for (const Material& material : poor_capture(3)) {
        expect_sound_and_lively(material);
    }
}

TEST(PoorMaterial, ACutInATakeIsExcludedAndTheRestIsKept) {
    Project project = new_project();
    const Take start = take_of(project, clip_named(project, "Walk start"));
    const float cut_s = start.clip.duration_s();
    add_source(project, damaged_take(start.rig.skeleton, {start.clip, start.clip}, 1));
    const auto bundle = bake(project);
    const std::vector<std::uint32_t>& tags = bundle->cast.repertoires.front().motions->entries.back().tags;
    EXPECT_EQ(tags.at(std::lround(cut_s * kTickHz)), kExcludedTag);
    EXPECT_GT(std::ranges::count(tags, 0U), std::ssize(tags) * 2 / 3);
}

TEST(PoorMaterial, WalkersWithNoTurnOfTheirOwnDoNotTakeARunners) {
    THRONG_NEEDS_REAL_DATA();
    const auto bundle = bake(real_project(
        {"locomotion/accad/Male1_B1_StandToWalk.bvh", "locomotion/accad/Male1_C14_RunTurnRight90.bvh"}));
    Runtime runtime = crowd_of(*bundle, Scenario::wander, 20);
    int running = 0;
    for (int look = 0; look < 50; ++look) {
        run_for(runtime, 0.2F);
        for (int agent = 0; agent < 20; ++agent) {
            MatchReport report;
            ASSERT_TRUE(runtime.crowd().explain(agent, report));
            const bool walks = length(runtime.crowd().agents().course[agent].intent.velocity) < 1.5F;
            running += walks && report.candidates.front().clip_name.find("Run") != std::string::npos ? 1 : 0;
        }
    }
    EXPECT_LT(running, 50 * 20 / 50);
}

TEST(ShortLegs, TheKnightWandersOnCaptureWithoutPops) {
    THRONG_NEEDS_REAL_DATA();
    Runtime runtime =
        crowd_of(*bake(real_project({"locomotion/accad", "characters/Knight.glb"})), Scenario::wander, 40);
    expect_sound(measure_motion(runtime, 15), 2, 0.7F, 2);
}

TEST(FootLocking, AddsNoSnapToTheKnees) {
    Project project = built_in_project({"Idle", "Walk", "Walk brisk"});
    const float locked = liveliness_of(project, 20).knee_jerk_deg;
    project.matching.nodes.front().properties = {{"lock_feet", false}};
    EXPECT_LT(locked, liveliness_of(project, 20).knee_jerk_deg + 1.5F);
}

TEST(LivelinessMeasures, NoticeAMarchALoopAndAFreeze) {
    Runtime runtime = crowd_of(*bake(new_project()), Scenario::wander, 1);
    const Track walker = record_tracks(runtime, 8).front();
    EXPECT_NEAR(judge_liveliness(std::vector{walker, walker, walker}).in_step, 1, 0.01F);

    const auto cycling = [&](int period) {
        Track track = walker;
        const int joints = track.rig->skeleton.size();
        for (int tick = 0; tick < track.ticks(); ++tick) {
            track.roots[tick] = walker.roots[tick % period];
            std::copy_n(&walker.joints[tick % period * joints], joints, &track.joints[tick * joints]);
        }
        return judge_liveliness(std::vector{track});
    };
    EXPECT_EQ(cycling(12).repeating, 1);
    EXPECT_GT(cycling(1).longest_stall_s, 5);
    EXPECT_GT(cycling(1).turn_s, 2);
}

}  // namespace
}  // namespace throng::test
