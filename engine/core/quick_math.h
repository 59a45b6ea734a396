// Angles and rounding for the inner loops of a tick: inline, with no branch and no call to the maths library.
// Results are within 1e-6 of the true ones, for angles of up to a few turns.
#pragma once

#include "engine/core/inlining.h"
#include "engine/core/math.h"

namespace throng {

/// Adding this leaves a float no bits for a fraction.
inline constexpr float kNoFractionBits = 1.5F * (1 << 23);

/// The nearest whole number, for sizes under 4 million. Halves go to the even one.
constexpr float quick_round(float value) {
    return (value + kNoFractionBits) - kNoFractionBits;
}

/// As std::remainder: the value less the nearest multiple of the period.
constexpr float quick_remainder(float value, float period) {
    return value - period * quick_round(value / period);
}

// The next four serve floats and lanes alike.

template <typename Number>
THRONG_INLINE Number less_half_turns(const Number& angle, const Number& half_turns) {
    // Pi in two parts, of which the first has bits to spare for the product.
    constexpr float kPiHead = 3.140625F;
    constexpr auto kPiTail = static_cast<float>(std::numbers::pi - kPiHead);
    return (angle - half_turns * kPiHead) - half_turns * kPiTail;
}

/// For up to a quarter turn either way, as is the cosine.
template <typename Number>
THRONG_INLINE Number sine_series(const Number& angle) {
    const Number a2 = angle * angle;
    return angle +
           angle * a2 *
               ((-0.16666657F + 8.3330173e-3F * a2) + a2 * a2 * (-1.9806613e-4F + 2.6000488e-6F * a2));
}

template <typename Number>
THRONG_INLINE Number cosine_series(const Number& angle) {
    const Number a2 = angle * angle;
    return 1 + a2 * ((-0.49999932F + 4.1663989e-2F * a2) + a2 * a2 * (-1.3855924e-3F + 2.3194318e-5F * a2));
}

/// For a slope of up to 1.
template <typename Number>
THRONG_INLINE Number arc_tangent_series(const Number& slope) {
    const Number s2 = slope * slope;
    const Number s4 = s2 * s2;
    const Number series =
        (-0.33325394F + 0.19861847F * s2) +
        s4 * ((-0.13398758F + 0.08216691F * s2) + s4 * (-0.035519074F + 7.3737194e-3F * s2));
    return slope + slope * s2 * series;
}

/// As heading_direction: the sine and the cosine.
inline Vec2 quick_direction(float heading) {
    const float half_turns = quick_round(heading * (1 / kPi));
    const float angle = less_half_turns(heading, half_turns);
    const float sign = 1 - 2 * std::abs(quick_remainder(half_turns, 2));
    return {sine_series(angle) * sign, cosine_series(angle) * sign};
}

/// As heading_of, and so as atan2(x, z). No direction has the heading 0.
inline float quick_heading(Vec2 direction) {
    const float x = std::abs(direction.x);
    const float z = std::abs(direction.z);
    const float from_axis = arc_tangent_series(std::min(x, z) / std::max(std::max(x, z), 1e-30F));
    const float ahead = x > z ? kPi / 2 - from_axis : from_axis;
    return std::copysign(direction.z < 0 ? kPi - ahead : ahead, direction.x);
}

inline Vec2 quick_rotate(Vec2 a, float turn) {
    return to_world(a, quick_direction(turn));
}

}  // namespace throng
