// Fits a noise pyramid to a signal: a Perlin table at the signal's representative frequency, by least
// squares, then another to what is left, and so on.
#pragma once

#include <span>
#include <vector>

#include "engine/animation/style/style.h"

namespace throng {

/// Fitting stops once the residual is under this share of the signal, both as RMS.
inline constexpr float kNoiseResidual = 0.04F;

/// Of a signal at kNoiseHz: the mean of its DFT's frequencies on a scale of octaves, weighted by their power.
float representative_hz(std::span<const float> signal);

/// The table of `cells + 1` knots that is nearest to the signal, whose samples lie evenly over it.
std::vector<NoiseKnot> fit_perlin_table(std::span<const float> signal, int cells);

/// At most kMostOctaves tables, each finer than the last, for a signal of at least two samples at kNoiseHz.
std::vector<std::vector<NoiseKnot>> fit_noise_pyramid(std::span<const float> signal);

}  // namespace throng
