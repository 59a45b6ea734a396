#include "engine/animation/foot_lock.h"

namespace throng {
namespace {

constexpr float kReleaseHalfLife = 0.09F;
constexpr float kSettleHalfLife = 0.04F;
constexpr float kGripPerTick = 0.34F;
constexpr float kLetGoPerTick = 0.25F;

// Lengths, as shares of the leg.
constexpr float kHeelBehindAnkle = 0.04F;
constexpr float kBallBeforeAnkle = 0.15F;
constexpr float kSlipStart = 0.22F;  ///< A foot that is held this far from its animation starts to give way.
constexpr float kSlipEnd = 0.36F;
constexpr float kMostLift = 0.05F;
constexpr float kMostCrouch = 0.05F;
constexpr float kLongestReach = 0.995F;

/// Approaches `room` as `wanted` grows. A knee that straightens in step with the distance would snap.
float ease_into(float wanted, float room) {
    return room > 1e-5F ? wanted * room / std::sqrt(square(wanted) + square(room)) : 0;
}

/// How far a target must rise for the leg to reach it without snapping straight.
float shortfall(Vec3 hip, Vec3 ankle, Vec3 target, float leg_length) {
    const float animated = distance(hip, ankle);
    const float wanted = distance(hip, target);
    if (wanted <= animated) {
        return 0;
    }
    const float allowed = animated + ease_into(wanted - animated, kLongestReach * leg_length - animated);
    const float steepness = std::max((hip.y - target.y) / wanted, 0.5F);
    return (wanted - allowed) / steepness;
}

}  // namespace

FootLocker::FootLocker(const Rig& rig)
    : release_(kReleaseHalfLife, kTickSeconds), settle_(kSettleHalfLife, kTickSeconds) {
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    for (const Leg& leg : rig.legs) {
        const Transform& ankle = reference[leg.ankle];
        const Vec3 knee = reference[leg.knee].position;
        const float length = distance(reference[leg.hip].position, knee) + distance(knee, ankle.position);
        const Vec3 under_ankle = at_height(on_ground(ankle.position));
        const Vec3 ball = leg.toe != kNoJoint ? reference[leg.toe].position
                                              : under_ankle + kForward * (kBallBeforeAnkle * length);
        const Vec3 heel = under_ankle - kForward * (kHeelBehindAnkle * length);
        limbs_.push_back(
            {leg, LegSolver(rig, leg), inverse(ankle) * heel, inverse(ankle) * ball, ball.y, length});
    }
}

Vec3 FootLocker::follow_foot(const Limb& limb, FootLockState::Foot& foot, bool planted, bool started,
                             const Placement& placement, Vec2 forward, PoseView model) const {
    const Transform& ankle = model[limb.leg.ankle];
    const Vec3 heel = ankle * limb.heel;
    const Vec3 ball = limb.leg.toe != kNoJoint ? model[limb.leg.toe].position : ankle * limb.ball;
    const Vec2 world_heel = placement.position + to_world(on_ground(heel), forward);
    const Vec2 world_ball = placement.position + to_world(on_ground(ball), forward);
    const float ball_height = ball.y - limb.ball_height;
    const float sole_height = std::min(heel.y, ball_height);

    const float on_heel = smoothstep(0.01F * limb.length, 0.04F * limb.length, ball_height - heel.y);
    const Vec2 skid = started ? mix(world_ball - foot.ball, world_heel - foot.heel, on_heel) : Vec2{};
    foot.heel = world_heel;
    foot.ball = world_ball;
    foot.hold = saturate(foot.hold + (planted ? kGripPerTick : -kLetGoPerTick));

    const bool strains = dot(skid, foot.offset) < 0;
    const float slip = strains ? smoothstep(kSlipStart, kSlipEnd, length(foot.offset) / limb.length) : 0;
    const float grip = smoothstep(0, 1, foot.hold);
    Vec2 free_offset = foot.offset;
    release_.apply(free_offset, foot.offset_rate);
    const Vec2 held_step = -skid * (1 - slip);
    foot.offset = mix(free_offset, foot.offset + held_step, grip);
    foot.offset_rate = mix(foot.offset_rate, held_step * kTickHz, grip);

    const float most_lift = kMostLift * limb.length;
    const float wanted_lift =
        std::clamp(sole_height < 0 ? -sole_height : -sole_height * grip, -most_lift, most_lift);
    foot.lift -= wanted_lift;
    settle_.apply(foot.lift, foot.lift_rate);
    foot.lift += wanted_lift;
    return ankle.position + at_height(to_local(foot.offset, forward), foot.lift);
}

void FootLocker::apply(FootLockState& state, const Placement& placement, std::uint8_t contacts,
                       PoseSpan model) const {
    const Vec2 forward = heading_direction(placement.heading);
    std::array<Vec3, kMaxLegs> targets;
    float wanted_crouch = 0;
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
        const Limb& limb = limbs_[index];
        FootLockState::Foot& foot = state.feet[index];
        targets[index] =
            follow_foot(limb, foot, ((contacts >> index) & 1) != 0, state.started, placement, forward, model);
        const float missing = shortfall(model[limb.leg.hip].position, model[limb.leg.ankle].position,
                                        targets[index], limb.length);
        wanted_crouch = std::max(wanted_crouch, std::min(missing * foot.hold, kMostCrouch * limb.length));
    }
    state.started = true;
    state.crouch -= wanted_crouch;
    settle_.apply(state.crouch, state.crouch_rate);
    state.crouch += wanted_crouch;

    for (Transform& joint : model) {
        joint.position.y -= state.crouch;
    }
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
        const Limb& limb = limbs_[index];
        Vec3 target = targets[index];
        target.y +=
            shortfall(model[limb.leg.hip].position, model[limb.leg.ankle].position, target, limb.length);
        limb.solver.reach(model, target);
    }
}

void lock_feet(Motion& motion, const Rig& rig) {
    const FootLocker locker(rig);
    const Clip original = motion.poses;
    const int last = motion.frame_count() - 1;
    FootLockState state;
    // A loop is run in for a lap first, so that it starts in the state in which it ends.
    for (int step = motion.loops ? -last : 0; step <= last; ++step) {
        const int frame = step < 0 ? step + last : step;
        const PoseSpan pose = motion.poses.frame(frame);
        local_to_model(rig.skeleton, original.frame(frame), pose);
        locker.apply(state, root_at(motion, static_cast<float>(step)), motion.contacts[frame], pose);
        model_to_local(rig.skeleton, pose, pose);
    }
}

}  // namespace throng
