// Playing a noise pyramid: as it was fitted, and without end.
//
// Past the fitted time, runs of a few seconds are drawn from the tables at random, forwards or backwards and
// with either sign, and faded into each other at a steady power. All channels and octaves take the same run,
// so the variance of each band and the way that joints move together are those of the capture.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/animation/style/style.h"

namespace throng {

/// A Perlin table's value at a share of its length, from 0 to 1. There are at least two knots.
float perlin_value(std::span<const NoiseKnot> knots, float share);

/// The same for any time: the table is reflected at its ends.
float octave_value(const Style& style, const NoiseOctave& octave, float time_s);

/// The share of a table's length at which a time lies, once it is reflected at the ends.
inline float reflected_share(float time_s, float length_s) {
    const float turns = time_s / (2 * length_s);
    const auto whole = static_cast<float>(static_cast<std::int32_t>(turns));
    return 1 - std::abs(1 - 2 * std::abs(turns - whole));
}

struct NoiseDraw {
    float time_s = 0;
    float weight = 0;
};

/// The endless noise is the sum of the fitted noise at two times.
using NoiseDraws = std::array<NoiseDraw, 2>;

/// Until `lead_s` the fitted noise plays as it is. Each seed goes on from there in its own way.
NoiseDraws draw_noise(std::uint64_t seed, double time_s, float lead_s);

/// One octave of the endless noise, before its gain.
float octave_value(const Style& style, const NoiseOctave& octave, const NoiseDraws& draws);

}  // namespace throng
