#include <gtest/gtest.h>

#include <set>

#include "engine/animation/leg_ik.h"
#include "engine/animation/mirror.h"
#include "engine/animation/retarget.h"

namespace throng {
namespace {

using enum Role;

struct Build {
    float leg = 0.86F;
    float hip_width = 0.19F;
    float foot = 0.14F;
    float ankle = 0.08F;
};

constexpr Build kCartoon{0.35F, 0.3F, 0.13F, 0.1F};
constexpr Build kLanky{1.1F, 0.16F, 0.1F, 0.06F};

Rig make_rig(const Build& build = {}) {
    const float hip = build.ankle + build.leg;
    RolePositions at{};
    for (int index = 0; index <= index_of(head); ++index) {
        at[index] = kUp * (hip + 0.05F + 0.12F * static_cast<float>(index));
    }
    const float x = build.hip_width / 2;
    const std::map<Role, Vec3> left{{left_shoulder, {0.04F, hip + 0.5F, 0}},
                                    {left_upper_arm, {0.18F, hip + 0.5F, 0}},
                                    {left_lower_arm, {0.47F, hip + 0.5F, 0}},
                                    {left_hand, {0.73F, hip + 0.5F, 0}},
                                    {left_upper_leg, {x, hip, 0}},
                                    {left_lower_leg, {x, hip - build.leg / 2, 0}},
                                    {left_foot, {x, build.ankle, 0}},
                                    {left_toes, {x, 0.02F, build.foot}}};
    for (const auto& [role, position] : left) {
        at[index_of(role)] = position;
        at[index_of(role_info(role).opposite)] = mirrored(position);
    }
    return make_standard_rig(at, hip + 0.83F);
}

Vec3 place(const Pose& model, Role role) {
    return model[index_of(role)].position;
}

/// Where a joint of a motion is in the world.
Vec3 place(const Rig& rig, const Motion& motion, int frame, Role role) {
    return to_transform(motion.root[frame]) *
           place(model_pose(rig.skeleton, motion.poses.frame(frame)), role);
}

constexpr int kStepFrames = 61;

/// The body turns and passes over a left foot that lies flat, then rises on its ball, at nearly full stretch.
Motion make_step(const Rig& rig) {
    Motion motion{.poses = {"step", kTickHz, kRoleCount, {}}, .events = {{"push", 0.5F}}};
    const LegSolver solver(rig, rig.legs[kLeftFoot]);
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    const Vec3 ball = place(reference, left_toes);
    for (int frame = 0; frame < kStepFrames; ++frame) {
        const float time = static_cast<float>(frame) / (kStepFrames - 1);
        const Placement root{{0, 0.4F * time}, 0.4F * time};
        const Transform foot = inverse(to_transform(root)) *
                               Transform{axis_angle(kLeft, 0.8F * smoothstep(0.4F, 1, time)), ball};
        Pose pose = rig.reference_pose;
        pose[0].position.y -= 0.004F + 0.03F * time;
        pose[index_of(left_upper_arm)].rotation = axis_angle(kForward, -1.5F);
        local_to_model(rig.skeleton, pose, pose);
        solver.reach(pose, foot * (place(reference, left_foot) - ball));
        pose[index_of(left_foot)].rotation = foot.rotation;
        pose[index_of(left_toes)] = {{}, foot.position};
        model_to_local(rig.skeleton, pose, pose);
        motion.poses.keys.insert(motion.poses.keys.end(), pose.begin(), pose.end());
        motion.root.push_back(root);
        motion.contacts.push_back(1 << kLeftFoot);
        motion.phase.push_back(time / 2);
    }
    return motion;
}

float knee_bend(const Pose& model) {
    return angle_between(place(model, left_lower_leg) - place(model, left_upper_leg),
                         place(model, left_foot) - place(model, left_lower_leg));
}

Pose retargeted(const Rig& rig, const Pose& local, const RetargetSettings& settings, const Rig& target) {
    Pose model(kRoleCount);
    Retargeter(rig, target, settings).apply(model_pose(rig.skeleton, local), model);
    return model;
}

Pose with_muscle(const Rig& rig, std::string_view key, float share, const MuscleLimits& limits = {}) {
    std::vector<float> shares;
    for (const Muscle& muscle : muscles()) {
        shares.push_back(muscle.key == key ? share : 0);
    }
    return pose_from_muscles(rig, limits, shares);
}

TEST(LegSolver, BendsAStraightLegForwardsAndKeepsItsBones) {
    const Rig rig = make_rig();
    Pose pose = model_pose(rig.skeleton, rig.reference_pose);
    const Vec3 target{0.15F, 0.3F, 0.1F};
    LegSolver(rig, rig.legs[kLeftFoot]).reach(pose, target);
    EXPECT_LT(distance(place(pose, left_foot), target), 1e-5F);
    EXPECT_GT(place(pose, left_lower_leg).z, 0.2F);
    EXPECT_EQ(pose[index_of(left_foot)].rotation, Quat{});
    model_to_local(rig.skeleton, pose, pose);
    for (int joint = 0; joint < kRoleCount; ++joint) {
        EXPECT_LT(distance(pose[joint].position, rig.reference_pose[joint].position), 1e-5F);
    }
}

TEST(LegSolver, StopsShortOfWhatItCannotReach) {
    const Rig rig = make_rig();
    Pose pose = model_pose(rig.skeleton, rig.reference_pose);
    const Vec3 hip = place(pose, left_upper_leg);
    LegSolver(rig, rig.legs[kLeftFoot]).reach(pose, hip + kForward * 5);
    EXPECT_LT(distance(place(pose, left_foot), hip + kForward * 0.86F), 1e-4F);
}

TEST(LegSolver, LeavesALegThatIsAlreadyThere) {
    const Rig rig = make_rig();
    Pose local = rig.reference_pose;
    local[index_of(left_lower_leg)].rotation = from_rotation_vector({0.05F, 0, 0.1F});
    const Pose before = model_pose(rig.skeleton, local);
    Pose pose = before;
    LegSolver(rig, rig.legs[kLeftFoot]).reach(pose, place(before, left_foot));
    EXPECT_LT(distance(place(pose, left_lower_leg), place(before, left_lower_leg)), 2e-4F);
}

TEST(Retargeter, CopiesBetweenEqualRigs) {
    const Rig rig = make_rig();
    const Pose local = with_muscle(rig, "leftUpperLeg.swing", 0.6F);
    EXPECT_EQ(retargeted(rig, local, {}, rig), model_pose(rig.skeleton, local));
}

TEST(Retargeter, KeepsAPlantedFootPlantedOnOtherLegsAndFeet) {
    const Rig source = make_rig();
    for (const Build& build : {kCartoon, kLanky}) {
        const Rig target = make_rig(build);
        const Motion step = retarget_motion(make_step(source), source, target);
        const Vec3 start = place(target, step, 0, left_toes);
        EXPECT_NEAR(start.y, 0.02F, 0.001F);
        const auto knee = [&](int frame) { return place(target, step, frame, left_lower_leg); };
        for (int frame = 2; frame < step.frame_count(); ++frame) {
            EXPECT_LT(distance(place(target, step, frame, left_toes), start), 0.003F) << frame;
            // A knee that snaps accelerates at 100 m/s2 or more.
            EXPECT_LT(length(knee(frame) - knee(frame - 1) * 2 + knee(frame - 2)) * square(kTickHz), 30)
                << frame;
        }
    }
}

TEST(Retargeter, ScalesStrideAndTempoByLegLength) {
    const Rig source = make_rig();
    const Motion step = make_step(source);
    Rig small = make_rig({.leg = 0.215F});
    const Motion stubby = retarget_motion(step, source, small);
    EXPECT_NEAR(stubby.root.back().position.z, 0.125F, 1e-5F) << "Legs that are short for the body step out.";
    EXPECT_EQ(stubby.frame_count(), 39);

    small.height_m = source.height_m / 4;
    const Motion quick = retarget_motion(step, source, small);
    ASSERT_EQ(quick.frame_count(), 31);
    EXPECT_EQ(quick.poses.frame_count(), 31);
    EXPECT_NEAR(quick.root.back().position.z, 0.1F, 1e-5F);
    EXPECT_FLOAT_EQ(quick.root.back().heading, 0.4F);
    EXPECT_FLOAT_EQ(quick.phase.back(), 0.5F);
    EXPECT_FLOAT_EQ(quick.events[0].time_s, 0.25F);
    EXPECT_FLOAT_EQ(quick.source_time_s(30), step.source_time_s(60));
    EXPECT_EQ(retarget_motion(step, source, make_rig({.leg = 0.85F})).frame_count(), kStepFrames);
}

TEST(Retargeter, SpacesHangingArmsOnly) {
    const Rig rig = make_rig();
    const Pose local = with_muscle(rig, "leftUpperArm.lift", -1);
    Rig stout = rig;
    stout.arm_clearance = 0.2F;
    for (const Pose& pose : {retargeted(rig, local, {0.2F, {}}, rig), retargeted(rig, local, {}, stout)}) {
        EXPECT_NEAR(place(pose, left_hand).x, 0.18F + 0.55F * std::sin(0.2F), 1e-3F);
        EXPECT_NEAR(place(pose, right_hand).y, place(pose, right_upper_arm).y, 1e-3F);
    }
}

TEST(Retargeter, KeepsLongArmsAndToesOutOfTheGround) {
    const Rig rig = make_rig();
    const Rig ape = make_rig({.leg = 0.15F});
    const Pose hanging = retargeted(rig, with_muscle(rig, "leftUpperArm.lift", -1), {}, ape);
    EXPECT_GT(place(hanging, left_hand).y, 0.25F);
    EXPECT_GT(place(hanging, left_hand).z, 0.1F);
    const Pose clawing = retargeted(rig, with_muscle(rig, "leftToes.bend", 1), {}, ape);
    EXPECT_GT((clawing[index_of(left_toes)].rotation * kForward).y, -0.05F);
}

TEST(Muscles, LimitOnlyWhatTheUserChanged) {
    const Rig rig = make_rig();
    const Pose kneeling = with_muscle(rig, "leftLowerLeg.bend", 1);
    const auto bend_under = [&](const char* key) {
        return knee_bend(retargeted(rig, kneeling, {0, {{key, {0, 0.5F}}}}, rig));
    };
    EXPECT_NEAR(bend_under("leftLowerLeg.bend"), 0.5F, 1e-3F);
    EXPECT_NEAR(bend_under("rightLowerLeg.bend"), radians(145), 1e-3F);
}

TEST(Muscles, BendAsTheirLabelsSayAndAlikeOnBothSides) {
    const Rig rig = make_rig();
    const auto moved = [&](const char* key, Role role) {
        return place(model_pose(rig.skeleton, with_muscle(rig, key, 0.5F)), role) -
               place(model_pose(rig.skeleton, rig.reference_pose), role);
    };
    EXPECT_GT(moved("leftLowerArm.bend", left_hand).z, 0.2F);
    EXPECT_LT(moved("leftLowerLeg.bend", left_foot).z, -0.2F);
    EXPECT_GT(moved("spine.lean", head).x, 0.1F);
    EXPECT_LT(
        distance(moved("rightUpperArm.swing", right_hand), mirrored(moved("leftUpperArm.swing", left_hand))),
        1e-5F);
    std::set<std::string> keys;
    for (const Muscle& muscle : muscles()) {
        EXPECT_TRUE(keys.insert(muscle.key).second) << muscle.key;
    }
    const Pose limited = with_muscle(rig, "leftLowerLeg.bend", 1, {{"leftLowerLeg.bend", {0, 0.3F}}});
    EXPECT_NEAR(knee_bend(model_pose(rig.skeleton, limited)), 0.3F, 1e-3F);
}

TEST(Mirror, ExchangesTheSidesWhateverTheBonesAxes) {
    Rig rig = make_rig();
    Motion step = make_step(rig);
    const auto turn_left_side = [&rig](PoseSpan pose) {
        local_to_model(rig.skeleton, pose, pose);
        for (const Role role : {left_upper_arm, left_upper_leg, left_foot, hips}) {
            pose[index_of(role)].rotation =
                pose[index_of(role)].rotation * from_rotation_vector({1, 0.4F, -2});
        }
        model_to_local(rig.skeleton, pose, pose);
    };
    turn_left_side(rig.reference_pose);
    for (int frame = 0; frame < kStepFrames; ++frame) {
        turn_left_side(step.poses.frame(frame));
    }
    const Motion mirror = mirror_motion(step, rig);
    for (int frame = 0; frame < kStepFrames; frame += 10) {
        for (int index = 0; index < kRoleCount; ++index) {
            const Vec3 twin = place(rig, step, frame, role_info(role_at(index)).opposite);
            EXPECT_LT(distance(place(rig, mirror, frame, role_at(index)), mirrored(twin)), 1e-4F);
        }
        EXPECT_EQ(mirror.contacts[frame], 1 << kRightFoot);
        EXPECT_FLOAT_EQ(mirror.phase[frame], step.phase[frame] + 0.5F);
    }
}

}  // namespace
}  // namespace throng
