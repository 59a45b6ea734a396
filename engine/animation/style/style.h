// A style: how a styled motion differs from a neutral one, on the standard rig, so that it fits any humanoid.
//
// The difference is a rotation vector for each role, in the axes of the role's parent, and a shift of the
// hips. It is split into a posture, a part that repeats with the stride, and noise.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/animation/humanoid.h"
#include "engine/core/result.h"

namespace throng {

/// The part after the roles: the shift of the hips, in leg lengths.
inline constexpr int kHipsShift = kRoleCount;
inline constexpr int kStyleParts = kRoleCount + 1;
/// A channel is `3 * part + axis`.
inline constexpr int kStyleChannels = 3 * kStyleParts;
inline constexpr int kCycleSteps = 32;
inline constexpr int kMostOctaves = 8;
inline constexpr int kNoiseHz = 30;
inline constexpr float kMostNoiseSeconds = 20;
inline constexpr float kMostStyleWeight = 2;
inline constexpr float kMostOctaveGain = 4;

/// An entry of a Perlin table: the noise at a lattice point, and its change over one cell.
struct NoiseKnot {
    float value = 0;
    float slope = 0;
    bool operator==(const NoiseKnot&) const = default;
};

/// One Perlin table of one channel's pyramid. Its knots lie evenly over the length of the noise.
struct NoiseOctave {
    std::uint32_t channel = 0;
    std::uint32_t level = 0;  ///< 0 for the first that was fitted, which is the slowest.
    std::uint32_t first_knot = 0;
    std::uint32_t knot_count = 0;  ///< At least 2.
    bool operator==(const NoiseOctave&) const = default;
};

struct StyleSettings {
    float weight = 1;     ///< Multiplies every weight that the style is played with.
    float amplitude = 0;  ///< From -1 to 1: the share by which the upper body's own movements grow.
    float tempo = 1;      ///< From 0.5 to 2: steps a second at the same speed, for one of the motion's.
    float pace = 1;       ///< From 0.5 to 2: the speed that an agent chooses, for one of its usual.
    float noise_s = 0;    ///< The length of the fitted noise; 0 where there is none.
    bool operator==(const StyleSettings&) const = default;
};

struct Style {
    StyleSettings settings;
    /// How much of the style each role takes, from 0 to 1. The hips' is also that of their shift.
    std::vector<float> mask = std::vector<float>(kRoleCount, 0.0F);
    /// How far each role is first drawn from the motion to its `held_pose`, as arms are by a load: 0 to 1.
    std::vector<float> hold = std::vector<float>(kRoleCount, 0.0F);
    std::vector<Quat> held_pose = std::vector<Quat>(kRoleCount);
    std::vector<Vec3> posture = std::vector<Vec3>(kStyleParts);
    /// Empty, or all the parts at each of kCycleSteps phases, from the left touch-down.
    std::vector<Vec3> cycle;
    std::vector<NoiseOctave> octaves;  ///< By channel, then by level.
    std::vector<NoiseKnot> knots;
    std::vector<float> gains = std::vector<float>(kMostOctaves, 1.0F);  ///< For each level.
    /// What the noise was fitted to, channel after channel at kNoiseHz. Only plots use it; it may be empty.
    std::vector<float> signal;
    bool operator==(const Style&) const = default;
};

/// Validates every size, index and number of a style that came from a file.
Result<> check(const Style& style);

}  // namespace throng
