#include "engine/crowd/physics/ragdoll.h"

#include "engine/animation/swing_twist.h"

namespace throng {
namespace {

constexpr float kFullToneRate = 24;  ///< Radians a second: the natural frequency of a drive at full strength.
constexpr float kSupportRate = 22;   ///< The same, of what holds the pelvis in place.
constexpr float kDriveDamping = 0.7F;  ///< Of critical.
constexpr float kLimpDrag = 3;         ///< A second: even slack joints resist turning.
constexpr float kStruckShare = 0.55F;  ///< Of a push, for the limb that it lands on.
constexpr float kFastestStrike = 4;    ///< Metres a second. A light limb passes on the rest.

JointDrive drive_for(float inertia, float rate) {
    return {inertia * square(rate), inertia * std::max(2 * kDriveDamping * rate, kLimpDrag)};
}

/// From a point to the surface of a limb's collider; negative inside a capsule.
float distance_to_limb(const Collider& collider, Vec3 local) {
    const Vec3 half = collider.half_size;
    if (collider.kind == Collider::Kind::box) {
        return distance(local, {std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y),
                                std::clamp(local.z, -half.z, half.z)});
    }
    return distance(local, kUp * std::clamp(local.y, half.x - half.y, half.y - half.x)) - half.x;
}

/// Tried with a row of balls along the first limb, which `place` puts in the second's space.
bool limbs_touch(const Collider& first, const Transform& place, const Collider& second) {
    constexpr float kClearance = 0.015F;
    const float radius = std::max(first.half_size.x, first.half_size.z);
    const float reach = std::max(first.half_size.y - radius, 0.0F);
    constexpr std::array kShares{-1.0F, -0.5F, 0.0F, 0.5F, 1.0F};
    return std::any_of(kShares.begin(), kShares.end(), [&](float share) {
        return distance_to_limb(second, place * (kUp * (share * reach))) < radius + kClearance;
    });
}

}  // namespace

Ragdoll::Ragdoll(PhysicsWorld& world, const RagdollPlan& plan, float scale, PoseView pose,
                 std::span<const BodyState> bodies)
    : world_(world), plan_(plan), scale_(scale), count_(static_cast<int>(bodies.size())) {
    for (int limb = 0; limb < count_; ++limb) {
        const RagdollLimb& planned = plan.limbs[limb];
        // One who sits is partly inside the seat.
        const bool collides = !stands() || limb >= plan.chest;
        bodies_[limb] = world.add_body({planned.collider.kind, planned.collider.half_size * scale},
                                       {BodySettings::Kind::limb, planned.mass_kg, collides}, bodies[limb]);
        if (limb > 0) {
            joints_[limb] =
                world.add_joint(bodies_[limb], bodies_[planned.parent], link(limb, pose, {.strength = 0}));
        } else if (stands()) {
            joints_[0] = world.add_joint(bodies_[0], kNoBody, support(pose, {}));
        }
    }
    part_overlapping_limbs(pose);
}

Ragdoll::~Ragdoll() {
    for (int limb = count_ - 1; limb >= 0; --limb) {
        world_.remove_body(bodies_[limb]);
    }
}

/// Limbs that start inside each other would be thrown apart; and one that stands trusts its animation. The
/// pose is the one that it fell from, so a ragdoll that is made again after a rewind parts the same limbs.
void Ragdoll::part_overlapping_limbs(PoseView pose) {
    for (int limb = 1; limb < count_; ++limb) {
        for (int other = 0; other < limb; ++other) {
            Transform place = inverse(plan_.body_in(pose, other, scale_)) * plan_.body_in(pose, limb, scale_);
            place.position = place.position / scale_;
            if (other != plan_.limbs[limb].parent &&
                (stands() || limb <= plan_.head ||
                 limbs_touch(plan_.limbs[limb].collider, place, plan_.limbs[other].collider))) {
                world_.ignore_contacts(bodies_[limb], bodies_[other]);
            }
        }
    }
}

JointSettings Ragdoll::link(int limb, PoseView pose, const MuscleTone& tone) const {
    const RagdollLimb& planned = plan_.limbs[limb];
    const auto frame_on = [&](int carrier) {
        return inverse(plan_.body_in(pose, carrier, scale_)) *
               Transform{plan_.turn_of(carrier, pose) * planned.axes, pose[planned.joint].position};
    };
    const auto in_link_axes = [&](Quat turn) { return inverse(planned.axes) * turn * planned.axes; };
    const Quat posed = in_link_axes(inverse(plan_.turn_of(planned.parent, pose)) * plan_.turn_of(limb, pose));
    const Vec3 angles = to_swing_twist(posed, kLeft);

    JointSettings joint{frame_on(limb), frame_on(planned.parent)};
    for (int axis = 0; axis < 3; ++axis) {
        const float angle = dot(angles, kJointAxes[axis]);
        joint.turns[axis] = {Freedom::limited,
                             std::min(planned.ranges[axis].low, angle),
                             std::max(planned.ranges[axis].high, angle),
                             {.contact_distance = radians(20)}};
    }
    const bool is_arm = limb > plan_.head && limb < plan_.upper_limb_count();
    joint.target.place.rotation = mix(posed, in_link_axes(turn_in(tone.posture, plan_, limb)),
                                      is_arm ? tone.arm_posture_share : tone.posture_share);
    joint.slerp = drive_for(planned.carried_inertia * square(scale_), kFullToneRate * tone.strength);
    return joint;
}

JointSettings Ragdoll::support(PoseView pose, const MuscleTone& tone) const {
    JointSettings joint;
    joint.body_frame = inverse(plan_.body_in(pose, 0, scale_)) * pose[plan_.limbs[0].joint];
    joint.slides.fill({.freedom = Freedom::free, .drive = drive_for(kAgentMassKg, kSupportRate)});
    joint.turns.fill({.freedom = Freedom::free});
    joint.slerp = drive_for(plan_.limbs[1].carried_inertia * square(scale_),
                            kFullToneRate * mix(0.5F, 1.2F, tone.strength));
    joint.target.place = pose[plan_.limbs[0].joint];
    return joint;
}

void Ragdoll::drive(PoseView pose, const MuscleTone& tone) {
    for (int limb = stands() ? 0 : 1; limb < count_; ++limb) {
        JointSettings joint = limb == 0 ? support(pose, tone) : link(limb, pose, tone);
        const Transform target = joint.target.place;
        if (has_targets_ && stands()) {
            const Transform& last = last_targets_[limb];
            joint.target.velocity = (target.position - last.position) * kTickHz;
            joint.target.spin =
                to_rotation_vector(target.rotation * inverse(last.rotation)) * (kTickHz * tone.strength);
        } else if (limb == 0) {
            joint.target.velocity = world_.state(bodies_[0]).velocity;
        }
        last_targets_[limb] = target;
        world_.change_joint(joints_[limb], joint);
        if (tone.weight_borne > 0) {
            const float borne = limb == 0 ? 1 : tone.weight_borne;
            world_.add_force(bodies_[limb], kUp * (kGravity * plan_.limbs[limb].mass_kg * borne), {});
        }
    }
    has_targets_ = true;
}

void Ragdoll::push(Vec3 impulse, Vec3 point, Vec3 angular_impulse) {
    std::array<BodyState, kMostLimbs> bodies;
    read(bodies);
    const auto nearer = [&](const BodyState& a, const BodyState& b) {
        return distance(a.place.position, point) < distance(b.place.position, point);
    };
    const auto struck = std::min_element(bodies.begin(), bodies.begin() + count_, nearer) - bodies.begin();
    const float most = kFastestStrike * plan_.limbs[struck].mass_kg;
    const Vec3 strike = impulse * std::min(kStruckShare, most / std::max(length(impulse), 1e-6F));
    world_.add_impulse(bodies_[struck], strike, {});
    for (int limb = 0; limb < count_; ++limb) {
        const Vec3 turn =
            limb <= plan_.chest ? angular_impulse / static_cast<float>(plan_.chest + 1) : Vec3{};
        world_.add_impulse(bodies_[limb], (impulse - strike) * (plan_.limbs[limb].mass_kg / kAgentMassKg),
                           turn);
    }
}

void Ragdoll::read(std::span<BodyState> bodies) const {
    for (int limb = 0; limb < count_; ++limb) {
        bodies[limb] = world_.state(bodies_[limb]);
    }
}

}  // namespace throng
