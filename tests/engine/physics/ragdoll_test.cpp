#include "engine/crowd/physics/ragdoll.h"

#include <gtest/gtest.h>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/animation/swing_twist.h"
#include "engine/core/random.h"
#include "engine/physics/bullet_physics.h"

namespace throng::test {
namespace {

/// Limp mannequins over a floor.
class RagdollYard {
public:
    explicit RagdollYard(const MuscleLimits& limits = {})
        : plan(plan_ragdoll({.rig = mannequin_rig(), .retarget = {.muscle_limits = limits}}).value()) {
        world_->add_body({Collider::Kind::plane}, {}, {});
    }

    void drop(const Transform& root) {
        Pose pose = plan.t_pose;
        strike_posture(plan, {.elbow = 20, .hip = 10, .knee = 20, .arm_spread = 40}, 0, pose);
        for (Transform& joint : pose) {
            joint = root * Transform{{}, -kUp} * joint;
        }
        std::vector<BodyState> bodies(plan.limb_count());
        for (int limb = 0; limb < plan.limb_count(); ++limb) {
            bodies[limb].place = plan.body_in(pose, limb, 1);
        }
        ragdolls.push_back(std::make_unique<Ragdoll>(*world_, plan, 1, pose, bodies));
    }

    void run(float seconds) {
        for (int tick = 0; tick < std::lround(seconds * kTickHz); ++tick) {
            world_->step();
        }
    }

    std::vector<BodyState> bodies_of(const Ragdoll& ragdoll) const {
        std::vector<BodyState> bodies(plan.limb_count());
        ragdoll.read(bodies);
        return bodies;
    }

    Pose pose_of(const Ragdoll& ragdoll) const {
        Pose pose = plan.t_pose;
        pose_by_bodies(plan, bodies_of(ragdoll), 1, pose);
        return pose;
    }

    /// The furthest that any link is beyond a limit, in degrees.
    float worst_strain(const Ragdoll& ragdoll) const {
        const Pose pose = pose_of(ragdoll);
        float worst = 0;
        for (int index = 1; index < plan.limb_count(); ++index) {
            const RagdollLimb& limb = plan.limbs[index];
            const Quat turn = inverse(plan.turn_of(limb.parent, pose)) * plan.turn_of(index, pose);
            const Vec3 angles = to_swing_twist(inverse(limb.axes) * turn * limb.axes, kLeft);
            for (int axis = 0; axis < 3; ++axis) {
                const float angle = dot(angles, kJointAxes[axis]);
                worst = std::max({worst, limb.ranges[axis].low - angle, angle - limb.ranges[axis].high});
            }
        }
        return degrees(worst);
    }

private:
    std::unique_ptr<PhysicsWorld> world_ = make_bullet_world();

public:
    RagdollPlan plan;
    std::vector<std::unique_ptr<Ragdoll>> ragdolls;
};

void heap_up(RagdollYard& yard, int count, std::uint64_t seed) {
    Random random(seed, 0);
    for (int index = 0; index < count; ++index) {
        const Quat lying = yaw(random.uniform(-kPi, kPi)) * axis_angle(kLeft, index % 2 == 0 ? 1.5F : -1.5F);
        yard.drop({lying,
                   {random.uniform(-0.4F, 0.4F), 0.5F + 0.45F * static_cast<float>(index),
                    random.uniform(-0.4F, 0.4F)}});
    }
}

TEST(Ragdolls, TwentyInAHeapComeToRest) {
    RagdollYard yard;
    heap_up(yard, 20, 2);
    const auto pelvises = [&] {
        std::vector<BodyState> bodies;
        for (const auto& ragdoll : yard.ragdolls) {
            bodies.push_back(yard.bodies_of(*ragdoll)[0]);
        }
        return bodies;
    };
    const auto all_sleep = [](const std::vector<BodyState>& bodies) {
        return std::all_of(bodies.begin(), bodies.end(), [](const BodyState& body) { return body.asleep; });
    };
    std::vector<BodyState> a_second_ago;
    for (int seconds = 0; seconds < 15 && !all_sleep(pelvises()); ++seconds) {
        a_second_ago = pelvises();
        yard.run(1);
    }
    ASSERT_TRUE(all_sleep(pelvises()));

    float highest = 0;
    for (std::size_t index = 0; index < yard.ragdolls.size(); ++index) {
        const Ragdoll& ragdoll = *yard.ragdolls[index];
        const Pose pose = yard.pose_of(ragdoll);
        const std::vector<BodyState> bodies = yard.bodies_of(ragdoll);
        highest = std::max(highest, pose[0].position.y);
        EXPECT_LT(distance(bodies[0].place.position, a_second_ago[index].place.position), 0.02F)
            << "It had stopped before it slept.";
        EXPECT_LT(length(pose[0].position), 3);
        EXPECT_GT(lowest_point(yard.plan, pose, 1), -0.03F);
        EXPECT_LT(yard.worst_strain(ragdoll), 5);
        for (int limb = 0; limb < yard.plan.limb_count(); ++limb) {
            EXPECT_LT(distance(yard.plan.body_in(pose, limb, 1).position, bodies[limb].place.position),
                      0.02F);
        }
    }
    EXPECT_GT(highest, 0.5F) << "They lie on each other.";
}

TEST(Ragdolls, AHeapFallsTheSameWayWhereverItsMemoryLies) {
    std::vector<std::unique_ptr<char[]>> litter;  // NOLINT(modernize-avoid-c-arrays)
    std::vector<Pose> ends;
    for (int run = 0; run < 2; ++run) {
        RagdollYard yard;
        heap_up(yard, 6, 3);
        yard.run(2);
        ends.push_back(yard.pose_of(*yard.ragdolls.back()));
        for (std::size_t size = 16; size < 2000; size += 8) {
            litter.push_back(std::make_unique<char[]>(size));  // NOLINT(modernize-avoid-c-arrays)
        }
    }
    EXPECT_EQ(ends[0], ends[1]);
}

TEST(Ragdolls, KeepTheCharactersOwnMuscleLimits) {
    const auto knee_bend = [](const MuscleLimits& limits) {
        RagdollYard yard(limits);
        yard.drop({{}, kUp});
        float most = 0;
        for (int tick = 0; tick < 90; ++tick) {
            yard.run(kTickSeconds);
            const Pose pose = yard.pose_of(*yard.ragdolls[0]);
            most = std::max(most, angle_between(pose[index_of(Role::left_upper_leg)].rotation,
                                                pose[index_of(Role::left_lower_leg)].rotation));
        }
        return degrees(most);
    };
    EXPECT_GT(knee_bend({}), 90);
    EXPECT_LT(knee_bend({{"leftLowerLeg.bend", {0, radians(30)}}, {"leftLowerLeg.twist", {0, 0}}}), 33);
}

}  // namespace
}  // namespace throng::test
