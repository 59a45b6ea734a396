#include <gtest/gtest.h>

#include "engine/animation/retarget.h"
#include "engine/animation/style/built_in_styles.h"
#include "engine/animation/style/stylist.h"
#include "tests/engine/style/styled_clips.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

StyleSample wearing(StyleSample sample, const Style& style, float weight = 1) {
    sample.motion = styled_motion(sample.motion, sample.rig, style, weight);
    return sample;
}

/// The share of two clips' difference on the masked joints that their style removes from the neutral one.
float share_removed(const StyleSample& neutral, const StyleSample& styled) {
    const Style style = extract_style(neutral, styled).value();
    const Rig rig = standard_rig_like(neutral.rig);
    const StyleSample plain = carried_to(rig, neutral);
    const Motion wanted = carried_to(rig, styled).motion;
    const float share = 1 - masked_difference(wearing(plain, style).motion, wanted, style.mask) /
                                masked_difference(plain.motion, wanted, style.mask);
    testing::Test::RecordProperty(styled.name.substr(styled.name.find_last_of('/') + 1) + "_percent",
                                  static_cast<int>(100 * share));
    return share;
}

TEST(StyleExtraction, TwoIdlesGiveAPostureThatBendsAWalkTheSameWay) {
    const StyleSample idle = built_in_sample("Idle");
    StyleSample slumped = idle;
    turn_role(slumped.motion, Role::chest, {radians(20), 0, 0});
    turn_role(slumped.motion, Role::head, {radians(15), 0, radians(10)});
    const Style style = extract_style(idle, slumped).value();
    EXPECT_TRUE(style.cycle.empty());
    EXPECT_NEAR(degrees(style.posture[index_of(Role::chest)].x), 20, 0.5);

    const StyleSample walk = built_in_sample("Walk");
    const Vec3 in_idle = mean_place(slumped, Role::head) - mean_place(idle, Role::head);
    const Vec3 in_walk = mean_place(wearing(walk, style), Role::head) - mean_place(walk, Role::head);
    EXPECT_GT(in_idle.z, 0.08F);
    EXPECT_LT(distance(in_walk, in_idle), 0.2F * length(in_idle));
    const Vec3 by_half = mean_place(wearing(walk, style, 0.5F), Role::head) - mean_place(walk, Role::head);
    EXPECT_NEAR(by_half.z, in_walk.z / 2, 0.01F);
}

TEST(StyleExtraction, TheMaskTakesInTheArmsOnlyWhereTheyDiffer) {
    const StyleSample walk = built_in_sample("Walk");
    StyleSample styled = walk;
    turn_role(styled.motion, Role::head, {radians(20), 0, 0});
    const auto masked_roles = [&] {
        const std::vector<float> mask = extract_style(walk, styled).value().mask;
        std::string names;
        for (int role = 0; role < kRoleCount; ++role) {
            names += mask[role] > 0 ? std::string(role_info(role_at(role)).name) + " " : "";
        }
        return names;
    };
    EXPECT_EQ(masked_roles(), "spine chest upperChest neck head leftShoulder rightShoulder ");
    turn_role(styled.motion, Role::left_lower_arm, {0, radians(-60), 0});
    EXPECT_EQ(
        masked_roles(),
        "spine chest upperChest neck head leftShoulder leftUpperArm leftLowerArm leftHand rightShoulder ");
}

TEST(StyleExtraction, WalksOfOtherTempoAndSizeAreAlignedByTheirStrides) {
    const StyleSample walk = built_in_sample("Walk");
    RolePositions places;
    const Pose reference = model_pose(walk.rig.skeleton, walk.rig.reference_pose);
    std::transform(reference.begin(), reference.end(), places.begin(),
                   [](const Transform& joint) { return joint.position * 0.6F; });
    const StyleSample child =
        carried_to(make_standard_rig(places, 0.6F * walk.rig.height_m), built_in_sample("Walk slow"));
    StyleSample styled = child;
    for (int frame = 0; frame < styled.motion.frame_count(); ++frame) {
        Quat& head = styled.motion.poses.frame(frame)[index_of(Role::head)].rotation;
        head = axis_angle(kForward, radians(10) * std::sin(2 * kPi * styled.motion.phase[frame])) * head;
    }
    const Style style = extract_style(walk, styled).value();
    ASSERT_FALSE(style.cycle.empty());
    const auto head_roll = [&](int step) {
        return degrees(style.cycle[step * kStyleParts + index_of(Role::head)].z);
    };
    EXPECT_NEAR(head_roll(kCycleSteps / 4), 10, 1.5);
    EXPECT_NEAR(head_roll(3 * kCycleSteps / 4), -10, 1.5);
    EXPECT_GT(share_removed(walk, styled), 0.85F);
}

TEST(StyleExtraction, AClipAgainstItselfChangesNothing) {
    const StyleSample walk = built_in_sample("Walk");
    const Style style = extract_style(walk, walk).value();
    EXPECT_LT(degrees(masked_difference(wearing(walk, style).motion, walk.motion, style.mask)), 0.1F);
}

TEST(StyleExtraction, AGenericRigIsRefusedByName) {
    StyleSample fox = built_in_sample("Walk");
    fox.name = "fox.glb";
    fox.rig.humanoid.reset();
    EXPECT_EQ(extract_style(built_in_sample("Walk"), fox).error().file, "fox.glb");
}

TEST(StyleExtraction, LegsInTheMaskFollowTheStyledClip) {
    const StyleSample walk = built_in_sample("Walk");
    const StyleSample jog = built_in_sample("Jog");
    Style style = extract_style(walk, jog).value();
    style.mask.assign(kRoleCount, 1);
    EXPECT_LT(masked_difference(wearing(walk, style).motion, jog.motion, style.mask),
              0.3F * masked_difference(walk.motion, jog.motion, style.mask));
}

TEST(BuiltInStyles, EachIsSoundMovesTheBodyAndLeavesTheFeet) {
    const StyleSample walk = built_in_sample("Walk");
    for (const std::string_view name : kBuiltInStyleNames) {
        const Style& style = *built_in_style(name);
        EXPECT_TRUE(check(style)) << name;
        const Motion styled = wearing(walk, style, kMostStyleWeight).motion;
        EXPECT_GT(degrees(masked_difference(styled, walk.motion, style.mask)), 8) << name;
        for (int frame = 0; frame < styled.frame_count(); ++frame) {
            const Pose before = model_pose(walk.rig.skeleton, walk.motion.poses.frame(frame));
            const Pose after = model_pose(walk.rig.skeleton, styled.poses.frame(frame));
            for (const Role toes : {Role::left_toes, Role::right_toes}) {
                ASSERT_LT(distance(before[index_of(toes)].position, after[index_of(toes)].position), 0.003F)
                    << name;
            }
        }
    }
    EXPECT_EQ(built_in_style("grumpy"), nullptr);
}

TEST(RealStyles, RemoveMostOfTheDifferenceOnTheMaskedJoints) {
    THRONG_NEEDS_REAL_DATA();
    const StyleSample neutral = real_sample("styles/accad/Male1_B3_Walk.bvh");
    for (const char* path :
         {"accad/Male1_B20_WalkWithBox.bvh", "100style/angry_reference.bvh", "100style/elated_reference.bvh",
          "100style/rushed_reference.bvh", "cmu/17_03.bvh"}) {
        EXPECT_GT(share_removed(neutral, real_sample(std::string("styles/") + path)), 0.7F) << path;
    }
}

TEST(RealStyles, CarryingBringsTheHandsTogetherInFrontOnAnyClip) {
    THRONG_NEEDS_REAL_DATA();
    const StyleSample neutral = real_sample("styles/accad/Male1_B3_Walk.bvh");
    const StyleSample captured =
        carried_to(standard_rig_like(neutral.rig), real_sample("styles/accad/Male1_B20_WalkWithBox.bvh"));
    const Style carry = extract_style(neutral, captured).value();
    for (const char* path : {"styles/accad/Male1_B3_Walk.bvh", "locomotion/accad/Male1_A1_Stand.bvh"}) {
        const StyleSample plain = carried_to(standard_rig_like(neutral.rig), real_sample(path));
        const StyleSample styled = wearing(plain, carry);
        for (const Role hand : {Role::left_hand, Role::right_hand}) {
            const auto before = [&](const StyleSample& sample, Role role) {
                return mean_place(sample, hand).z - mean_place(sample, role).z;
            };
            EXPECT_GT(before(styled, Role::hips), before(plain, Role::hips) + 0.05F) << path;
            EXPECT_NEAR(before(styled, Role::upper_chest), before(captured, Role::upper_chest), 0.04F)
                << path;
        }
        const auto apart = [](const StyleSample& sample) {
            return distance(mean_place(sample, Role::left_hand), mean_place(sample, Role::right_hand));
        };
        EXPECT_LT(apart(styled), apart(plain)) << path;
    }
}

}  // namespace
}  // namespace throng::test
