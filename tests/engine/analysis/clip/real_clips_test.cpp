#include <gtest/gtest.h>

#include <set>

#include "engine/analysis/rig/rig_analysis.h"
#include "engine/import/import.h"
#include "tests/engine/analysis/clip/made_clips.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

using Visit = std::function<void(const Rig&, const Clip&, const ClipMeasures&)>;

/// Visits the clips of a file, or of all files below a folder, and returns their number.
int for_each_clip(const char* path, const Visit& visit) {
    const std::array paths{real_data_folder().value_or("") / path};
    int count = 0;
    for (const std::filesystem::path& file : find_importable_files(paths).files) {
        Result<Asset> asset = import_file(file);
        if (!asset) {
            ADD_FAILURE() << file;
            continue;
        }
        normalise(*asset);
        const Rig rig = find_rig(*asset).rig;
        for (const Clip& clip : asset->clips) {
            SCOPED_TRACE(clip.name);
            visit(rig, clip, measure_clip(rig, clip));
            ++count;
        }
    }
    return count;
}

/// Frames in which a joint accelerates faster than a body at that speed can.
int count_pops(const Rig& rig, const Motion& motion) {
    const int last = motion.frame_count() - 1;
    int pops = 0;
    for (int frame = 1; frame < last; ++frame) {
        float speed = 0;
        for (int near = std::max(frame - 15, 0); near < std::min(frame + 15, last); ++near) {
            speed = std::max(speed,
                             length(motion.root[near + 1].position - motion.root[near].position) * kTickHz);
        }
        pops += acceleration_at(rig, motion, frame) > 100 + 50 * speed ? 1 : 0;
    }
    return pops;
}

TEST(RealCapture, IsLocomotionWithItsFeetOnTheFloorAndNoPops) {
    THRONG_NEEDS_REAL_DATA();
    int pops_before = 0;
    const int count =
        for_each_clip("locomotion", [&](const Rig& rig, const Clip& clip, const ClipMeasures& measures) {
            EXPECT_TRUE(measures.locomotion) << measures.why_not_locomotion;
            EXPECT_FALSE(measures.in_place);
            EXPECT_FALSE(measures.is_cycle);
            const Motion motion = build_motion(rig, clip, measures);
            EXPECT_EQ(count_pops(rig, motion), 0);
            pops_before += count_pops(rig, build_motion(rig, clip, measures, {.clean = false}));
            const std::vector<FootCurves> feet = foot_curves(rig, motion);
            for (const int leg : {kLeftFoot, kRightFoot}) {
                for (const Interval stance : measures.contacts[leg]) {
                    if (stance.duration_s() > 0.15F) {
                        const auto middle = std::lround(mix(stance.start_s, stance.end_s, 0.5F) * kTickHz);
                        EXPECT_NEAR(feet[leg].height_m[middle], 0, 0.03F) << stance.start_s;
                    }
                }
            }
        });
    EXPECT_EQ(count, 40);
    EXPECT_GT(pops_before, 10);
}

TEST(RealCapture, OfStraightWalksHasFeetThatAlternateAndOverlap) {
    THRONG_NEEDS_REAL_DATA();
    for (const char* file :
         {"locomotion/accad/Male1_B3_Walk.bvh", "locomotion/accad/Male1_B6_WalkBackwards.bvh",
          "locomotion/cmu16/16_21.bvh", "styles/cmu/cmu_12_01_walk.bvh"}) {
        const int count = for_each_clip(file, [](const Rig& rig, const Clip& clip,
                                                 const ClipMeasures& measures) {
            const Motion motion = build_motion(rig, clip, measures);
            EXPECT_EQ(std::ranges::count(motion.contacts, 0), 0);
            EXPECT_NEAR(static_cast<double>(std::ranges::count(motion.contacts, 3)) / motion.frame_count(),
                        0.25, 0.15);
            const float cycles_s = (motion.phase.back() - motion.phase.front()) / motion.duration_s();
            EXPECT_NEAR(cycles_s, 0.9F, 0.2F);
            EXPECT_NEAR(measures.travel.turn_rad_s, 0, radians(3));
            EXPECT_GT(measures.best_loop.value_or(Loop{}).quality.pose, kGoodLoop);
        });
        EXPECT_EQ(count, 1);
    }
}

TEST(RealCapture, OfStyledWalksIsLocomotionAndOfDancesIsNot) {
    THRONG_NEEDS_REAL_DATA();
    const std::set<std::string> dances{"05_20-mb", "85_04"};
    const int count =
        for_each_clip("styles", [&](const Rig&, const Clip& clip, const ClipMeasures& measures) {
            EXPECT_EQ(measures.locomotion, !dances.contains(clip.name)) << measures.why_not_locomotion;
            EXPECT_EQ(measures.usable.start_s > 0, clip.name == "05_20-mb" || clip.name == "cmu_12_01_walk");
        });
    EXPECT_EQ(count, 10);
}

TEST(RealCharacters, OfferOnlyTheirIdlesAndGaitsWhichLoopAndTravel) {
    THRONG_NEEDS_REAL_DATA();
    const std::vector<std::pair<const char*, std::set<std::string>>> files{
        {"characters/Knight.glb",
         {"Idle", "Running_A", "Running_B", "Running_Strafe_Left", "Running_Strafe_Right", "Walking_A",
          "Walking_B", "Walking_Backwards", "Walking_C"}},
        {"characters/AnimationLibrary_Godot_Standard.gltf",
         {"Idle_Loop", "Jog_Fwd_Loop", "Sprint_Loop", "Walk_Formal_Loop", "Walk_Loop"}},
        {"characters/RobotExpressive.glb", {"Idle", "Running", "Walking"}},
        {"characters/Male_Casual.fbx", {"Man_Idle", "Man_Run", "Man_Walk"}},
        {"characters/CesiumMan.glb", {"CesiumMan"}},
        {"characters/Fox.glb", {"Run", "Survey", "Walk"}},
    };
    for (const auto& [file, expected] : files) {
        std::set<std::string> found;
        for_each_clip(file, [&](const Rig& rig, const Clip& clip, const ClipMeasures& measures) {
            if (!measures.locomotion) {
                return;
            }
            found.insert(clip.name);
            const bool idles = clip.name.find("Idle") != std::string::npos || clip.name == "Survey";
            EXPECT_TRUE(measures.is_cycle);
            EXPECT_EQ(measures.in_place, !idles);
            EXPECT_EQ(measures.travel.speed_m_s == 0, idles);
            const Motion motion = build_motion(rig, clip, measures);
            EXPECT_NEAR(motion.phase.back() - motion.phase.front(), idles ? 0 : 1, 1e-4F);
            EXPECT_TRUE(std::ranges::none_of(measures.contacts, &std::vector<Interval>::empty));
        });
        EXPECT_EQ(found, expected) << file;
    }
}

TEST(RealCharacters, KeepTheirKeyedGaitsThroughCleaning) {
    THRONG_NEEDS_REAL_DATA();
    int gaits = 0;
    for_each_clip("characters", [&](const Rig& rig, const Clip& clip, const ClipMeasures& measures) {
        if (measures.locomotion) {
            ++gaits;
            EXPECT_TRUE(measures.glitches.empty());
            EXPECT_LT(furthest_apart(rig, build_motion(rig, clip, measures),
                                     build_motion(rig, clip, measures, {.clean = false})),
                      0.001F);
        }
    });
    EXPECT_GE(gaits, 24);
}

}  // namespace
}  // namespace throng::test
