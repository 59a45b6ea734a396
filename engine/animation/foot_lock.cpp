#include "engine/animation/foot_lock.h"

namespace throng {
namespace {

constexpr float kReleaseHalfLife = 0.09F;
constexpr float kSettleHalfLife = 0.04F;
constexpr float kGripPerTick = 0.34F;
constexpr float kLetGoPerTick = 0.25F;

// Lengths, as shares of the leg.
constexpr float kSlipStart = 0.22F;  ///< A foot that is held this far from its animation starts to give way.
constexpr float kSlipEnd = 0.36F;
constexpr float kMostLift = 0.05F;
constexpr float kMostCrouch = 0.05F;

}  // namespace

FootLocker::FootLocker(const Rig& rig)
    : release_(kReleaseHalfLife, kTickSeconds), settle_(kSettleHalfLife, kTickSeconds) {
    for (const Leg& leg : rig.legs) {
        limbs_.push_back({leg, LegSolver(rig, leg), Sole(rig, leg)});
    }
}

Vec3 FootLocker::follow_foot(const Limb& limb, FootLockState::Foot& foot, bool planted, bool started,
                             const Placement& placement, Vec2 forward, PoseView model) const {
    const Transform& ankle = model[limb.leg.ankle];
    const Vec3 heel = limb.sole.heel(model);
    const Vec3 ball = limb.sole.ball(model);
    const Vec2 world_heel = placement.position + to_world(on_ground(heel), forward);
    const Vec2 world_ball = placement.position + to_world(on_ground(ball), forward);
    const float ball_height = ball.y - limb.sole.ball_height();
    const float sole_height = std::min(heel.y, ball_height);

    const float on_heel =
        smoothstep(0.01F * limb.solver.leg_length(), 0.04F * limb.solver.leg_length(), ball_height - heel.y);
    const Vec2 skid = started ? mix(world_ball - foot.ball, world_heel - foot.heel, on_heel) : Vec2{};
    foot.heel = world_heel;
    foot.ball = world_ball;
    foot.hold = saturate(foot.hold + (planted ? kGripPerTick : -kLetGoPerTick));

    const bool strains = dot(skid, foot.offset) < 0;
    const float slip =
        strains ? smoothstep(kSlipStart, kSlipEnd, length(foot.offset) / limb.solver.leg_length()) : 0;
    const float grip = smoothstep(0, 1, foot.hold);
    Vec2 free_offset = foot.offset;
    release_.apply(free_offset, foot.offset_rate);
    const Vec2 held_step = -skid * (1 - slip);
    foot.offset = mix(free_offset, foot.offset + held_step, grip);
    foot.offset_rate = mix(foot.offset_rate, held_step * kTickHz, grip);

    const float most_lift = kMostLift * limb.solver.leg_length();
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
        const float missing = limb.solver.shortfall(model, targets[index]);
        wanted_crouch =
            std::max(wanted_crouch, std::min(missing * foot.hold, kMostCrouch * limb.solver.leg_length()));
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
        target.y += limb.solver.shortfall(model, target);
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
