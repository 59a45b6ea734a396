#include "engine/crowd/physics/limb_poses.h"

namespace throng {
namespace {

using LimbPlaces = std::array<Transform, kMostLimbs>;

/// Sets each limb's rotation to what `turned(limb, rotation if it kept to its parent)` gives.
template <typename Turned>
void turn_limbs(const RagdollPlan& plan, const Transform& pelvis, const Turned& turned, PoseSpan pose) {
    LimbPlaces changes;
    changes[0] = pelvis * inverse(pose[plan.limbs[0].joint]);
    for (int limb = 1; limb < plan.limb_count(); ++limb) {
        const Transform& before = pose[plan.limbs[limb].joint];
        Transform after = changes[plan.limbs[limb].parent] * before;
        after.rotation = turned(limb, after.rotation);
        changes[limb] = after * inverse(before);
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        pose[joint] = changes[plan.carriers[joint]] * pose[joint];
        pose[joint].rotation = normalized(pose[joint].rotation);
    }
}

float underside_of(const Collider& collider, const Transform& body, float scale) {
    const Vec3 up = inverse(body.rotation) * kUp;
    const Vec3 half = collider.half_size * scale;
    return body.position.y - (collider.kind == Collider::Kind::box
                                  ? dot(half, {std::abs(up.x), std::abs(up.y), std::abs(up.z)})
                                  : half.x + (half.y - half.x) * std::abs(up.y));
}

}  // namespace

void pose_by_bodies(const RagdollPlan& plan, std::span<const BodyState> bodies, float scale, PoseSpan pose) {
    const Transform& offset = plan.limbs[0].body;
    const auto turned = [&](int limb, Quat kept) {
        return limb < std::ssize(bodies)
                   ? bodies[limb].place.rotation * inverse(plan.limbs[limb].body.rotation)
                   : kept;
    };
    turn_limbs(plan, bodies[0].place * inverse(Transform{offset.rotation, offset.position * scale}), turned,
               pose);
}

void blend_limbs(const RagdollPlan& plan, PoseView other, float share, PoseSpan pose) {
    LimbPlaces before;
    LimbPlaces after;
    const auto blended = [&](int joint, int carrier) {
        return after[carrier] * mix(inverse(before[carrier]) * pose[joint],
                                    inverse(other[plan.limbs[carrier].joint]) * other[joint], share);
    };
    for (int limb = 0; limb < plan.limb_count(); ++limb) {
        const int joint = plan.limbs[limb].joint;
        before[limb] = pose[joint];
        after[limb] =
            limb == 0 ? mix(pose[joint], other[joint], share) : blended(joint, plan.limbs[limb].parent);
    }
    for (int joint = 0; joint < std::ssize(pose); ++joint) {
        pose[joint] = blended(joint, plan.carriers[joint]);
    }
}

Quat turn_in(const Posture& posture, const RagdollPlan& plan, int limb) {
    const auto forwards = [](float angle) { return axis_angle(kLeft, radians(angle)); };
    const Role role = plan.limbs[limb].role;
    const float side = role == Role::right_upper_arm || role == Role::right_lower_arm ? -1 : 1;
    switch (role) {
        case Role::hips:
            return forwards(posture.pelvis);
        case Role::left_upper_arm:
        case Role::right_upper_arm:
            return forwards(-posture.shoulder) *
                   axis_angle(kForward, side * radians(posture.arm_spread - 90));
        case Role::left_lower_arm:
        case Role::right_lower_arm:
            return axis_angle(kUp, -side * radians(posture.elbow));
        case Role::left_upper_leg:
        case Role::right_upper_leg:
            return forwards(-posture.hip);
        case Role::left_lower_leg:
        case Role::right_lower_leg:
            return forwards(posture.knee);
        case Role::left_foot:
        case Role::right_foot:
            return forwards(-posture.ankle);
        default:
            return forwards(limb == plan.head ? posture.head : posture.back / static_cast<float>(plan.chest));
    }
}

void strike_posture(const RagdollPlan& plan, const Posture& posture, float heading, PoseSpan pose) {
    std::array<Quat, kMostLimbs> turns;
    for (int limb = 0; limb < plan.limb_count(); ++limb) {
        turns[limb] =
            (limb == 0 ? yaw(heading) : turns[plan.limbs[limb].parent]) * turn_in(posture, plan, limb);
    }
    const auto turned = [&](int limb, Quat /*kept*/) {
        return turns[limb] * plan.t_pose[plan.limbs[limb].joint].rotation;
    };
    turn_limbs(plan, {turned(0, {}), pose[plan.limbs[0].joint].position}, turned, pose);
}

float lowest_point(const RagdollPlan& plan, PoseView pose, float scale) {
    float lowest = pose[plan.limbs[0].joint].position.y;
    for (int limb = 0; limb < plan.limb_count(); ++limb) {
        lowest =
            std::min(lowest, underside_of(plan.limbs[limb].collider, plan.body_in(pose, limb, scale), scale));
    }
    return lowest;
}

void spread_arms_over(const RagdollPlan& plan, float floor, float scale, float share, PoseSpan pose) {
    constexpr float kStep = radians(0.5F);
    for (const int arm : {plan.head + 1, plan.head + 3}) {
        const Vec3 shoulder = pose[plan.limbs[arm].joint].position;
        const Vec3 outwards = plan.turn_of(plan.chest, pose) * (arm == plan.head + 1 ? kLeft : -kLeft);
        const Vec3 axis = normalized(cross(outwards, kUp), kForward);
        const auto swing = [&](float angle) {
            return Transform{axis_angle(axis, angle), shoulder} * Transform{{}, -shoulder};
        };
        const Transform forearm = plan.body_in(pose, arm + 1, scale);
        float angle = 0;
        while (angle < kPi / 2 &&
               underside_of(plan.limbs[arm + 1].collider, swing(angle) * forearm, scale) < floor) {
            angle += kStep;
        }
        const Transform change = swing(angle * share);
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            if (plan.carriers[joint] == arm || plan.carriers[joint] == arm + 1) {
                pose[joint] = change * pose[joint];
            }
        }
    }
}

void shift_pose(Vec3 shift, PoseSpan pose) {
    for (Transform& joint : pose) {
        joint.position += shift;
    }
}

}  // namespace throng
