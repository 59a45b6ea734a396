#include "engine/animation/foot_lock.h"

#include "engine/animation/easing.h"

namespace throng {
namespace {

constexpr float kReleaseHalfLife = 0.1F;
constexpr float kSettleHalfLife = 0.03F;
constexpr float kSinkHalfLife = 0.05F;
constexpr float kGripPerTick = 0.34F;
constexpr float kLetGoPerTick = 0.2F;
constexpr float kMostHeelRaise = 0.5F;  ///< Radians.

// Lengths, as shares of the leg.
constexpr float kSlipStart = 0.32F;  ///< A foot that is held this far from its animation starts to give way.
constexpr float kSlipEnd = 0.48F;
constexpr float kMostLift = 0.05F;
constexpr float kMostCrouch = 0.06F;
constexpr float kHeelRaisingSpan = 0.965F;  ///< From hip to ankle.
constexpr float kHeelRaiseOnset = 0.05F;    ///< The further span over which that sets in.
constexpr float kLeastLever =
    0.12F;  ///< Under this, a foot is too steep to give more, and the raise fades out.

/// What is left dies away to 0, and not into the tiny numbers on which some processors are slow.
THRONG_INLINE void settle_at(const SpringStep& spring, const Floats& target, Floats& value, Floats& rate) {
    constexpr float kSwamping = 1e-6F;
    Floats lag = value - target;
    spring.apply(lag, rate);
    value = target + ((lag + kSwamping) - kSwamping);
    rate = (rate + kSwamping) - kSwamping;
}

THRONG_INLINE Floats change_of_hold(const PerLane<std::uint8_t>& contacts, std::size_t leg) {
    LaneMask planted;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        planted.set(lane, ((contacts[lane] >> leg) & 1) != 0);
    }
    return select(planted, kGripPerTick, -kLetGoPerTick);
}

}  // namespace

FootLocker::FootLocker(const Rig& rig)
    : release_(kReleaseHalfLife, kTickSeconds),
      settle_(kSettleHalfLife, kTickSeconds),
      sink_(kSinkHalfLife, kTickSeconds) {
    for (const Leg& leg : rig.legs) {
        limbs_.push_back({leg, LegSolver(rig, leg), Sole(rig, leg)});
    }
}

/// Returns where the ankle is held.
THRONG_INLINE Vec3s FootLocker::follow_foot(const Limb& limb, FootLockState::Foot& foot,
                                            const Floats& started, const Vec2s& position,
                                            const Vec2s& forward, PoseLanesView model) const {
    const float leg = limb.solver.leg_length();
    const Vec3s& ankle = model[limb.leg.ankle].position;
    const Floats heel_height = limb.sole.heel(model).y;
    const Vec3s ball = limb.sole.ball(model);
    const Vec2s world_ankle = position + to_world(on_ground(ankle), forward);
    const Vec2s world_ball = position + to_world(on_ground(ball), forward);
    const Floats ball_height = ball.y - limb.sole.ball_height();
    const Floats sole_height = lesser(heel_height, ball_height);

    const Floats on_heel = smoothstep(0.01F * leg, 0.04F * leg, ball_height - heel_height);
    const Vec2s skid = mix(world_ball - foot.ball, world_ankle - foot.ankle, on_heel) * started;
    foot.ankle = world_ankle;
    foot.ball = world_ball;

    // Only the part of the skid that adds to the offset is let slip.
    const Floats strain = length(foot.offset);
    const Floats slip = smoothstep(kSlipStart * leg, kSlipEnd * leg, strain) *
                        lesser(dot(skid, foot.offset), 0) / greater(square(strain), 1e-12F);
    const Floats grip = smoothstep(0, 1, foot.hold);
    Vec2s free_offset = foot.offset;
    settle_at(release_, 0, free_offset.x, foot.offset_rate.x);
    settle_at(release_, 0, free_offset.z, foot.offset_rate.z);
    const Vec2s held_step = foot.offset * slip - skid;
    foot.offset = mix(free_offset, foot.offset + held_step, grip);
    foot.offset_rate = mix(foot.offset_rate, held_step * kTickHz, grip);

    const Floats wanted_lift = -sole_height * select(sole_height < 0, 1, grip);
    settle_at(settle_, clamped(wanted_lift, -kMostLift * leg, kMostLift * leg), foot.lift, foot.lift_rate);
    return ankle + at_height(to_local(foot.offset, forward), foot.lift);
}

/// Turns a trailing foot about its ball, as far as its leg lacks length. Returns where the ankle then
/// belongs.
THRONG_INLINE Vec3s FootLocker::raise_heel(const Limb& limb, const Vec3s& target, PoseLanes model) {
    const float leg = limb.solver.leg_length();
    const Vec3s to_hip = model[limb.leg.hip].position - target;
    const Floats span = greater(length(to_hip), 1e-6F);
    const Floats over = greater(span - kHeelRaisingSpan * leg, 0);
    const Floats lacking = square(over) / (over + kHeelRaiseOnset * leg);

    const Vec3s axis = limb.sole.across(model);
    const Vec3s arm = model[limb.leg.ankle].position - limb.sole.ball(model);
    const Floats lever = greater(dot(cross(axis, arm), to_hip) / span, 0);
    const Floats trails = smoothstep(0, 0.2F * leg, dot(to_hip, cross(axis, Vec3s(kUp))));
    const Floats wanted = lacking * lever / (square(lever) + square(kLeastLever * leg));
    const Quats turn = axis_angle(axis, trails * ease_into(wanted, Floats(kMostHeelRaise)));
    limb.solver.bend_foot(model, turn);
    return target + turn * arm - arm;
}

void FootLocker::apply(FootLockState& state, const Stances& stances, PoseLanes model) const {
    std::array<Vec3s, kMaxLegs> targets;
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Vec2s forward = heading_direction(stances.heading);
        Floats wanted_crouch = 0;
        for (std::size_t index = 0; index < limbs_.size(); ++index) {
            const Limb& limb = limbs_[index];
            FootLockState::Foot& foot = state.feet[index];
            foot.hold = saturate(foot.hold + change_of_hold(stances.contacts, index));
            targets[index] = raise_heel(
                limb, follow_foot(limb, foot, state.started, stances.position, forward, model), model);
            const Floats missing = limb.solver.shortfall(model, targets[index]);
            wanted_crouch =
                greater(wanted_crouch, lesser(missing * foot.hold, kMostCrouch * limb.solver.leg_length()));
        }
        state.started = 1;
        settle_at(sink_, wanted_crouch, state.crouch, state.crouch_rate);
        const Floats crouch = state.crouch;
        for (Transforms& joint : model) {
            joint.position.y -= crouch;
        }
    });
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
        const LegSolver& solver = limbs_[index].solver;
        solver.reach(model, solver.reachable(model, targets[index]));
    }
}

void lock_feet(Motion& motion, const Rig& rig) {
    const FootLocker locker(rig);
    const Clip original = motion.poses;
    const int last = motion.frame_count() - 1;
    FootLockState state{};
    std::vector<Transforms> model(rig.skeleton.size());
    // A loop is run in for a lap first, so that it starts in the state in which it ends.
    for (int step = motion.loops ? -last : 0; step <= last; ++step) {
        const int frame = step < 0 ? step + last : step;
        Stances stances;
        stances.set(0, root_at(motion, static_cast<float>(step)), motion.contacts[frame]);
        load_frames(original, frame, model);
        local_to_model(rig.skeleton, model);
        locker.apply(state, stances, model);
        const PoseSpan pose = motion.poses.frame(frame);
        read_lane(model, 0, pose);
        model_to_local(rig.skeleton, pose, pose);
    }
}

}  // namespace throng
