#include "engine/animation/style/style.h"

namespace throng {
namespace {

/// No difference between two poses comes near this, in radians or in leg lengths.
constexpr float kLargestOffset = 100;

/// False for a NaN.
bool lies_within(float value, float low, float high) {
    return value >= low && value <= high;
}

bool all_within(const std::vector<float>& values, float low, float high) {
    return std::all_of(values.begin(), values.end(),
                       [&](float value) { return lies_within(value, low, high); });
}

bool are_offsets(const std::vector<Vec3>& offsets) {
    return std::all_of(offsets.begin(), offsets.end(),
                       [](Vec3 offset) { return length(offset) <= kLargestOffset; });
}

bool has_right_sizes(const Style& style) {
    return style.mask.size() == kRoleCount && style.hold.size() == kRoleCount &&
           style.held_pose.size() == kRoleCount && style.posture.size() == kStyleParts &&
           (style.cycle.empty() || std::ssize(style.cycle) == std::ptrdiff_t{kCycleSteps} * kStyleParts) &&
           style.gains.size() == kMostOctaves && style.signal.size() % kStyleChannels == 0 &&
           std::ssize(style.octaves) <= std::ptrdiff_t{kStyleChannels} * kMostOctaves;
}

bool has_sound_numbers(const Style& style) {
    const StyleSettings& settings = style.settings;
    const auto is_rotation = [](Quat q) { return lies_within(dot(q, q), 0.99F, 1.01F); };
    const auto is_knot = [](NoiseKnot knot) {
        return std::abs(knot.value) <= kLargestOffset && std::abs(knot.slope) <= kLargestOffset;
    };
    return lies_within(settings.weight, 0, kMostStyleWeight) && lies_within(settings.amplitude, -1, 1) &&
           lies_within(settings.tempo, 0.5F, 2) && lies_within(settings.pace, 0.5F, 2) &&
           lies_within(settings.noise_s, style.octaves.empty() ? 0 : 1.0F / kNoiseHz, kMostNoiseSeconds) &&
           all_within(style.mask, 0, 1) && all_within(style.hold, 0, 1) &&
           all_within(style.gains, 0, kMostOctaveGain) &&
           all_within(style.signal, -kLargestOffset, kLargestOffset) && are_offsets(style.posture) &&
           are_offsets(style.cycle) &&
           std::all_of(style.held_pose.begin(), style.held_pose.end(), is_rotation) &&
           std::all_of(style.knots.begin(), style.knots.end(), is_knot);
}

bool has_sound_octaves(const Style& style) {
    return std::all_of(style.octaves.begin(), style.octaves.end(), [&](const NoiseOctave& octave) {
        return octave.channel < kStyleChannels && octave.level < kMostOctaves && octave.knot_count >= 2 &&
               std::uint64_t{octave.first_knot} + octave.knot_count <= style.knots.size();
    });
}

}  // namespace

Result<> check(const Style& style) {
    const char* cause = !has_right_sizes(style)     ? "A table of the style has the wrong size."
                        : !has_sound_numbers(style) ? "A number of the style is out of range."
                        : !has_sound_octaves(style) ? "An octave of the style lies outside its table."
                                                    : nullptr;
    if (cause != nullptr) {
        return fail(cause, "Make the style again from its two clips.");
    }
    return {};
}

}  // namespace throng
