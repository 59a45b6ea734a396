#include "engine/crowd/root_motion.h"

#include "engine/core/quick_math.h"

namespace throng {
namespace {

constexpr float kCorrectionResponse = 0.2F;  ///< The share of a change that is taken up each tick.
/// In place of kMostSpeedCorrection. A runner's feet are down too briefly to show it.
constexpr float kRunnersCorrection = 0.25F;

/// What steering would add to the animation's turn rate.
float wanted_turn(const Placement& placement, const NodeOutput& animation, const Course& course,
                  float speed) {
    const float stepping = std::max(smoothstep(0.05F, 0.4F, speed),
                                    smoothstep(0.2F, 1, std::abs(animation.step.heading) * kTickHz));
    const float error = quick_remainder(
        course.after(kLookAheadSeconds).heading - placement.heading - animation.ahead.heading, 2 * kPi);
    return std::clamp(error * (1 / kLookAheadSeconds), -kMostTurnCorrection, kMostTurnCorrection) * stepping *
           animation.steerable;
}

/// Adds what a jump leaves of the old motion's velocity, and lets it die away.
void carry_momentum(const NodeOutput& animation, RootMotionState& state) {
    const Vec2 velocity = animation.step.position * kTickHz;
    const float turn_rate = animation.step.heading * kTickHz;
    if (animation.jumped) {
        state.velocity_offset += state.velocity - velocity;
        state.turn_offset += state.turn_rate - turn_rate;
    }
    state.velocity = velocity;
    state.turn_rate = turn_rate;
    // The start of the series for 2 to the power of -ticks / half-life.
    const float decay = std::numbers::ln2_v<float> * kTickSeconds / animation.blend_half_life_s;
    const bool is_spent =
        dot(state.velocity_offset, state.velocity_offset) + square(state.turn_offset) < 1e-12F;
    const float kept = is_spent ? 0 : 1 / (1 + decay + square(decay) / 2);
    state.velocity_offset = state.velocity_offset * kept;
    state.turn_offset *= kept;
}

/// Takes up a share of a change. What is left snaps to 0, not into the tiny numbers that slow some
/// processors.
float respond(float value, float wanted) {
    const float moved = mix(value, wanted, kCorrectionResponse);
    return std::abs(moved) < 1e-9F ? 0 : moved;
}

}  // namespace

Placement move_root(const Placement& placement, const NodeOutput& animation, const Course& course, Vec2 push,
                    RootMotionState& state) {
    carry_momentum(animation, state);
    const Vec2 forward = quick_direction(placement.heading);
    Vec2 wanted = clamp_length(to_local(push, forward), kMostPush);
    if (animation.steerable > 0) {
        const float speed = length(state.velocity);
        state.turn_correction =
            respond(state.turn_correction, wanted_turn(placement, animation, course, speed));
        const Vec2 expected =
            quick_rotate(animation.ahead.position, state.turn_correction * (kLookAheadSeconds / 2));
        const Vec2 path_error = to_local(course.travel(kLookAheadSeconds), forward) - expected;
        const float share = mix(kMostSpeedCorrection, kRunnersCorrection, smoothstep(1.8F, 2.6F, speed));
        wanted +=
            clamp_length(path_error / kLookAheadSeconds, share * speed * std::min(animation.steerable, 1.0F));
    } else {
        state.turn_correction = respond(state.turn_correction, 0);
    }
    state.correction = {respond(state.correction.x, wanted.x), respond(state.correction.z, wanted.z)};

    return {placement.position +
                to_world(state.velocity + state.velocity_offset + state.correction, forward) * kTickSeconds,
            wrap_angle(placement.heading +
                       (state.turn_rate + state.turn_offset + state.turn_correction) * kTickSeconds)};
}

}  // namespace throng
