#include "engine/animation/ik/ik_solver.h"

#include <gtest/gtest.h>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/core/random.h"
#include "tests/engine/graph/nodes/graph_bench.h"

namespace throng {
namespace {

using enum Role;

/// A straight tail of eight bones, whose joints have axes of their own.
Rig tail_rig() {
    Rig rig;
    Random random(1);
    Quat last;
    for (int joint = 0; joint < 9; ++joint) {
        const Quat axes =
            from_rotation_vector({random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(-2, 2)});
        rig.skeleton.add(std::to_string(joint), joint - 1,
                         {inverse(last) * axes, inverse(last) * kForward * 0.2F});
        last = axes;
    }
    rig.reference_pose = rig.skeleton.rest;
    return rig;
}

struct IkCase {
    Rig rig;
    std::vector<IkLimb> limbs;
};

IkLimb limb_of(Role effector, Role base) {
    const HumanoidMap map = mannequin_rig().humanoid.value();
    return {map[effector], map[base]};
}

std::vector<IkCase> ik_cases() {
    const Rig& body = mannequin_rig();
    return {{body, {limb_of(left_hand, left_upper_arm)}},
            {body, {limb_of(right_hand, spine)}},
            {body, {limb_of(left_foot, left_upper_leg)}},
            {body, {limb_of(left_hand, spine), limb_of(right_hand, spine), limb_of(head, spine)}},
            {tail_rig(), {{8, 0}}},
            {tail_rig(), {{8, 0}, {4, 0}}}};
}

IkAngles random_angles(const IkPosture& posture, Random& random) {
    IkAngles angles;
    for (std::size_t link = 0; link < angles.size(); ++link) {
        const Vec3 low = posture.low[link];
        const Vec3 high = posture.high[link];
        angles[link] = {random.uniform(low.x, high.x), random.uniform(low.y, high.y),
                        random.uniform(low.z, high.z)};
    }
    return angles;
}

/// Where the effectors are, by the skeleton's own bones and the rotations that the chain writes.
IkTargets effectors_at(const Rig& rig, const IkChain& chain, const IkAngles& angles) {
    Pose pose = model_pose(rig.skeleton, rig.reference_pose);
    chain.write(chain.read(pose), angles, pose);
    model_to_local(rig.skeleton, pose, pose);
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        pose[joint].position = rig.reference_pose[joint].position;
    }
    local_to_model(rig.skeleton, pose, pose);
    IkTargets places;
    for (std::size_t effector = 0; effector < chain.effectors().size(); ++effector) {
        places[effector] = pose[chain.effectors()[effector].joint].position;
    }
    return places;
}

TEST(Ik, TheJacobianAgreesWithFiniteDifferences) {
    constexpr float kNudge = 0.01F;
    Random random(2);
    for (const IkCase& example : ik_cases()) {
        const Rig& rig = example.rig;
        const IkChain chain(rig, example.limbs);
        const IkPosture posture = chain.read(model_pose(rig.skeleton, rig.reference_pose));
        for (int trial = 0; trial < 20; ++trial) {
            const IkAngles angles = trial == 0 ? posture.angles : random_angles(posture, random);
            IkFrames frames;
            chain.place(posture, angles, frames);
            const IkJacobian jacobian = ik_jacobian(chain, posture, angles, frames);
            for (std::size_t column = 0; column < 3 * chain.links().size(); ++column) {
                const auto nudged = [&](float by) {
                    IkAngles other = angles;
                    other[column / 3] += std::array{kLeft, kUp, kForward}[column % 3] * by;
                    return effectors_at(rig, chain, other);
                };
                for (std::size_t effector = 0; effector < example.limbs.size(); ++effector) {
                    const Vec3 slope = (nudged(kNudge)[effector] - nudged(-kNudge)[effector]) / (2 * kNudge);
                    ASSERT_LT(distance(jacobian[effector][column], slope), 5e-4F);
                }
            }
        }
    }
}

TEST(Ik, MeetsNearlyEveryReachableTargetWithinAMillimetreAndWithinTheLimits) {
    constexpr int kTargets = 1000;
    Random random(3);
    for (const IkCase& example : ik_cases()) {
        const Rig& rig = example.rig;
        const IkChain chain(rig, example.limbs);
        const IkPosture posture = chain.read(model_pose(rig.skeleton, rig.reference_pose));
        int met = 0;
        for (int trial = 0; trial < kTargets; ++trial) {
            const IkTargets targets = effectors_at(rig, chain, random_angles(posture, random));
            const std::size_t allocations = test::allocations();
            const IkAngles angles = solve_ik(chain, posture, targets).angles;
            ASSERT_EQ(test::allocations(), allocations);
            const IkTargets reached = effectors_at(rig, chain, angles);
            met += std::equal(targets.begin(), targets.end(), reached.begin(),
                              [](Vec3 a, Vec3 b) { return distance(a, b) < 1e-3F; })
                       ? 1
                       : 0;
            for (std::size_t link = 0; link < chain.links().size(); ++link) {
                ASSERT_EQ(angles[link], clamp_each(angles[link], posture.low[link], posture.high[link]));
            }
        }
        EXPECT_GE(met, kTargets * 99 / 100) << chain.links().size() << " links";
    }
}

TEST(Ik, KeepsToTheLimitsThatACharacterIsGiven) {
    const Rig& rig = mannequin_rig();
    const std::array arm{limb_of(left_hand, left_upper_arm)};
    const auto elbow_bend = [&](const MuscleLimits& limits) {
        const IkChain chain(rig, arm, limits);
        Pose pose = model_pose(rig.skeleton, rig.reference_pose);
        const auto at = [&](Role role) { return pose[rig.humanoid.value()[role]].position; };
        const IkPosture posture = chain.read(pose);
        chain.write(posture, solve_ik(chain, posture, {at(left_upper_arm) + kForward * 0.25F}).angles, pose);
        return degrees(
            angle_between(at(left_lower_arm) - at(left_upper_arm), at(left_hand) - at(left_lower_arm)));
    };
    EXPECT_GT(elbow_bend({}), 100);
    EXPECT_NEAR(elbow_bend({{"leftLowerArm.bend", {0, radians(40)}}}), 40, 1);
}

TEST(Ik, IsSteadyAsATargetGoesThroughTheStraightPoseAndOutOfReach) {
    const Rig& rig = mannequin_rig();
    const IkChain chain(rig, std::array{limb_of(left_hand, left_upper_arm)});
    const IkPosture posture = chain.read(model_pose(rig.skeleton, rig.reference_pose));
    const Vec3 shoulder = posture.frames[0].position;
    const float arm = distance(shoulder, chain.tip(posture, posture.frames, 0));
    IkAngles angles = solve_ik(chain, posture, {shoulder + kLeft * (arm - 0.1F)}).angles;
    for (int millimetre = -100; millimetre < 1000; ++millimetre) {
        const float beyond = static_cast<float>(millimetre) / 1000;
        const IkAngles before = angles;
        const float miss_m = refine_ik(chain, posture, {shoulder + kLeft * (arm + beyond)}, angles, 12);
        ASSERT_NEAR(miss_m, std::max(beyond, 0.0F), 1e-3F) << millimetre;
        ASSERT_LT(distance(angles[0], before[0]) + distance(angles[1], before[1]),
                  millimetre > 20 ? 0.02F : 0.2F)
            << millimetre;
    }
    EXPECT_TRUE(is_finite(solve_ik(chain, posture, {shoulder}).angles[0]));
    EXPECT_TRUE(is_finite(solve_ik(chain, posture, {Vec3{NAN, 0, 0}}).angles[0]));
}

}  // namespace
}  // namespace throng
