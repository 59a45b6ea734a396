#include <gtest/gtest.h>

#include "engine/analysis/analysis.h"
#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/mannequin/mannequin.h"

namespace throng {
namespace {

/// As the bake plays it.
Motion gesture(const std::string& name) {
    const AnalysedAsset& data = *built_in_asset();
    const int take = data.find_take(name);
    return build_motion(data.body.rig, data.asset->clips.at(take), data.measures.at(take));
}

Pose gesture_pose(const Motion& motion, int frame) {
    return model_pose(mannequin_rig().skeleton,
                      motion.poses.frame(frame < 0 ? motion.frame_count() - 1 : frame));
}

TEST(Gestures, NoneIsLocomotion) {
    const AnalysedAsset& data = *built_in_asset();
    for (const Clip& clip : generate_gestures()) {
        EXPECT_FALSE(data.measures.at(data.find_take(clip.name)).locomotion) << clip.name;
    }
}

TEST(Gestures, SittingDownSittingAndStandingUpJoinWithTheFeetInOnePlace) {
    const Pose sitting = gesture_pose(gesture("Sit"), 0);
    EXPECT_LT(distance(sitting[index_of(Role::hips)].position, {0, 0.575F, -0.35F}), 0.02F);
    for (const Pose& joining :
         {gesture_pose(gesture("Sit down"), -1), gesture_pose(gesture("Stand up"), 0)}) {
        for (int joint = 0; joint < kRoleCount; ++joint) {
            EXPECT_LT(distance(joining[joint].position, sitting[joint].position), 0.02F) << joint;
        }
    }
}

TEST(Gestures, ThoseThatGoOnLoop) {
    for (const char* name : {"Sit", "Talk", "Cheer"}) {
        EXPECT_TRUE(gesture(name).loops) << name;
    }
}

TEST(Gestures, GettingUpGoesFromLyingToStanding) {
    for (const char* name : {"Get up from back", "Get up from front"}) {
        const Motion motion = gesture(name);
        EXPECT_LT(gesture_pose(motion, 0)[index_of(Role::head)].position.y, 0.25F) << name;
        EXPECT_GT(gesture_pose(motion, -1)[index_of(Role::head)].position.y, 1.5F) << name;
        EXPECT_NEAR(motion.root.back().heading, 0, 0.1F) << name;
    }
}

TEST(Gestures, NoJointGoesThroughTheFloorOrJerks) {
    for (const Clip& clip : generate_gestures()) {
        const Motion motion = gesture(clip.name);
        float lowest = 1;
        float most_m_s2 = 0;
        for (int frame = 1; frame + 1 < motion.frame_count(); ++frame) {
            const Pose before = gesture_pose(motion, frame - 1);
            const Pose now = gesture_pose(motion, frame);
            const Pose after = gesture_pose(motion, frame + 1);
            for (int joint = 0; joint < kRoleCount; ++joint) {
                const Vec3 change = before[joint].position + after[joint].position - now[joint].position * 2;
                most_m_s2 = std::max(most_m_s2, length(change) * square(kTickHz));
                lowest = std::min(lowest, now[joint].position.y);
            }
        }
        EXPECT_GT(lowest, -0.01F) << clip.name;
        EXPECT_LT(most_m_s2, 100) << clip.name;
    }
}

}  // namespace
}  // namespace throng
