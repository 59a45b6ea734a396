#include "engine/graph/course.h"

#include "engine/core/quick_math.h"
#include "engine/core/spring.h"
#include "engine/graph/pose_node.h"

namespace throng {
namespace {

constexpr float kResponseHalfLife = 0.36F;

/// Every agent asks about two spans on every tick, and the compiler works those out.
SpringStep response_over(float seconds) {
    if (seconds == kTickSeconds) {
        return {kResponseHalfLife, kTickSeconds};
    }
    if (seconds == kLookAheadSeconds) {
        return {kResponseHalfLife, kLookAheadSeconds};
    }
    return {kResponseHalfLife, seconds};
}

}  // namespace

Course Course::steady(const Intent& intent) {
    return {intent, intent.velocity, left_of(intent.velocity) * intent.turn_rate, intent.heading,
            intent.turn_rate};
}

Course Course::after(float seconds) const {
    const SpringStep spring = response_over(seconds);
    Vec2 velocity_lag = velocity - intent.velocity;
    Vec2 acceleration_lag = acceleration - left_of(intent.velocity) * intent.turn_rate;
    spring.apply(velocity_lag, acceleration_lag);
    float heading_lag = quick_remainder(heading - intent.heading, 2 * kPi);
    float turn_lag = turn_rate - intent.turn_rate;
    spring.apply(heading_lag, turn_lag);

    const float turned = intent.turn_rate * seconds;
    Course later = steady({turned == 0 ? intent.velocity : rotate(intent.velocity, turned),
                           wrap_angle(intent.heading + turned), intent.turn_rate});
    later.velocity += velocity_lag;
    later.acceleration += acceleration_lag;
    later.heading = wrap_angle(later.heading + heading_lag);
    later.turn_rate += turn_lag;
    return later;
}

Vec2 Course::travel(float seconds) const {
    const float half_turn = intent.turn_rate * seconds / 2;
    const Vec2 chord = std::abs(half_turn) < 1e-4F
                           ? intent.velocity * seconds
                           : rotate(intent.velocity, half_turn) * (seconds * std::sin(half_turn) / half_turn);
    return chord +
           response_over(seconds).integral(velocity - intent.velocity,
                                           acceleration - left_of(intent.velocity) * intent.turn_rate);
}

}  // namespace throng
