#include "engine/crowd/root_motion.h"

namespace throng {
namespace {

constexpr float kCorrectionResponse = 0.2F;  ///< The share of a change that is taken up each tick.

}  // namespace

Placement move_root(const Placement& placement, const NodeOutput& animation, const Course& course, Vec2 push,
                    RootMotionState& state) {
    const Vec2 velocity = animation.step.position * kTickHz;
    const float turn_rate = animation.step.heading * kTickHz;
    if (animation.jumped) {
        state.velocity_offset += state.velocity - velocity;
        state.turn_offset += state.turn_rate - turn_rate;
    }
    state.velocity = velocity;
    state.turn_rate = turn_rate;
    const float kept = std::exp2(-kTickSeconds / animation.blend_half_life_s);
    state.velocity_offset = state.velocity_offset * kept;
    state.turn_offset *= kept;

    const float speed = length(velocity);
    const float stepping = std::max(smoothstep(0.05F, 0.4F, speed), smoothstep(0.2F, 1, std::abs(turn_rate)));
    const float heading_error =
        wrap_angle(course.after(kLookAheadSeconds).heading - placement.heading - animation.ahead.heading);
    const float wanted_turn =
        std::clamp(heading_error / kLookAheadSeconds, -kMostTurnCorrection, kMostTurnCorrection) * stepping *
        animation.steerable;
    state.turn_correction = mix(state.turn_correction, wanted_turn, kCorrectionResponse);

    const Vec2 forward = heading_direction(placement.heading);
    const Vec2 expected = rotate(animation.ahead.position, state.turn_correction * kLookAheadSeconds / 2);
    const Vec2 path_error = to_local(course.travel(kLookAheadSeconds), forward) - expected;
    const Vec2 wanted = clamp_length(path_error / kLookAheadSeconds,
                                     kMostSpeedCorrection * speed * std::min(animation.steerable, 1.0F)) +
                        clamp_length(to_local(push, forward), kMostPush);
    state.correction = mix(state.correction, wanted, kCorrectionResponse);

    return {placement.position +
                to_world(velocity + state.velocity_offset + state.correction, forward) * kTickSeconds,
            wrap_angle(placement.heading +
                       (turn_rate + state.turn_offset + state.turn_correction) * kTickSeconds)};
}

}  // namespace throng
