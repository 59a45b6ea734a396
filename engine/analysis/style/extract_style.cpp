#include "engine/analysis/style/extract_style.h"

#include "engine/analysis/style/noise_fit.h"
#include "engine/analysis/style/typical_pose.h"
#include "engine/animation/retarget.h"

namespace throng {
namespace {

constexpr std::array kUpperArms{index_of(Role::left_upper_arm), index_of(Role::right_upper_arm)};
constexpr int kArmJoints = 3;
/// An arm differs clearly where its hand is this far from the neutral one's, in leg lengths.
constexpr float kClearArmDifference = 0.12F;
/// An arm is held where its hand swings less than this share of the neutral one's swing.
constexpr float kHeldSwing = 0.5F;
constexpr float kLeastSwing = 0.03F;  ///< In leg lengths.
constexpr int kFramesPerSample = kTickHz / kNoiseHz;
constexpr int kLeastNoiseSamples = kNoiseHz / 2;
constexpr float kFaintestNoise = 5e-4F;  ///< A channel that never strays this far has none.
constexpr float kOffsetSteps = 1e5F;     ///< Offsets are kept to this fineness, so that files are short.

float shortened(float value) {
    return std::round(value * kOffsetSteps) / kOffsetSteps;
}

Vec3 shortened(Vec3 v) {
    return {shortened(v.x), shortened(v.y), shortened(v.z)};
}

/// From the shoulder, in its axes, at each step of the stride.
std::vector<Vec3> hand_path(const TypicalPose& typical, int upper_arm, float leg_length_m) {
    std::vector<Vec3> path;
    for (int step = 0; step < kCycleSteps; ++step) {
        const Pose pose = typical.at(static_cast<float>(step) / kCycleSteps);
        path.push_back(pose[upper_arm].rotation * (pose[upper_arm + 1] * pose[upper_arm + 2].position) /
                       leg_length_m);
    }
    return path;
}

float rms_distance(std::span<const Vec3> path, std::span<const Vec3> other) {
    float sum = 0;
    for (std::size_t step = 0; step < path.size(); ++step) {
        sum += square(distance(path[step], other[step]));
    }
    return std::sqrt(sum / static_cast<float>(path.size()));
}

float swing_along(std::span<const Vec3> path) {
    Vec3 middle;
    for (const Vec3 point : path) {
        middle += point / static_cast<float>(path.size());
    }
    return rms_distance(path, std::vector(path.size(), middle));
}

/// The spine, the shoulders and the head, and the arms where they differ clearly.
void choose_mask_and_holds(const TypicalPose& neutral, const TypicalPose& styled, float leg_length_m,
                           Style& style) {
    using enum Role;
    for (const Role role : {spine, chest, upper_chest, neck, head, left_shoulder, right_shoulder}) {
        style.mask[index_of(role)] = 1;
    }
    std::array<float, 2> differences{};
    for (std::size_t side = 0; side < kUpperArms.size(); ++side) {
        const std::vector<Vec3> from = hand_path(neutral, kUpperArms[side], leg_length_m);
        const std::vector<Vec3> to = hand_path(styled, kUpperArms[side], leg_length_m);
        differences[side] = rms_distance(from, to);
        const float swing = swing_along(from);
        if (styled.telling().strides && swing > kLeastSwing && swing_along(to) < kHeldSwing * swing) {
            for (int role = kUpperArms[side]; role < kUpperArms[side] + kArmJoints; ++role) {
                style.hold[role] = shortened(1 - square(swing_along(to) / swing));
                style.held_pose[role] = neutral.mean()[role].rotation;
            }
        }
    }
    // One arm takes the other along unless that is plainly the same, as a body with one styled arm looks
    // lame.
    const bool one_is_clear = std::max(differences[0], differences[1]) > kClearArmDifference;
    for (std::size_t side = 0; side < kUpperArms.size(); ++side) {
        if (one_is_clear && differences[side] > kClearArmDifference / 3) {
            std::fill_n(style.mask.begin() + kUpperArms[side], kArmJoints, 1.0F);
        }
    }
}

/// For every frame of the styled motion, after the holds.
std::vector<PartOffsets> differences_from(const TypicalPose& neutral, const Motion& styled, bool in_step,
                                          const Style& style, float leg_length_m) {
    std::vector<PartOffsets> differences;
    for (int frame = 0; frame < styled.frame_count(); ++frame) {
        Pose base = in_step ? neutral.at(styled.phase[frame]) : neutral.mean();
        for (int role = 0; role < kRoleCount; ++role) {
            base[role].rotation = mix(base[role].rotation, style.held_pose[role], style.hold[role]);
        }
        differences.push_back(offsets_between(base, styled.poses.frame(frame), leg_length_m));
    }
    return differences;
}

/// The middle of the longest unbroken run, and no longer than a style's noise.
std::span<const int> frames_for_noise(std::span<const int> frames) {
    std::span<const int> longest;
    for (std::size_t begin = 0, end = 1; end <= frames.size(); ++end) {
        if (end == frames.size() || frames[end] != frames[end - 1] + 1) {
            longest = end - begin > longest.size() ? frames.subspan(begin, end - begin) : longest;
            begin = end;
        }
    }
    const std::size_t kept =
        std::min(longest.size(), static_cast<std::size_t>(kMostNoiseSeconds * kTickHz) + 1);
    return longest.subspan((longest.size() - kept) / 2, kept);
}

void fit_channel(std::span<const float> signal, int channel, Style& style) {
    if (std::all_of(signal.begin(), signal.end(),
                    [](float value) { return std::abs(value) < kFaintestNoise; })) {
        return;
    }
    std::uint32_t level = 0;
    for (const std::vector<NoiseKnot>& table : fit_noise_pyramid(signal)) {
        style.octaves.push_back({static_cast<std::uint32_t>(channel), level++,
                                 static_cast<std::uint32_t>(style.knots.size()),
                                 static_cast<std::uint32_t>(table.size())});
        style.knots.insert(style.knots.end(), table.begin(), table.end());
    }
}

/// `rest` is what the posture and the cycle leave, at kNoiseHz.
void fit_noise(std::span<const PartOffsets> rest, Style& style) {
    if (std::ssize(rest) < kLeastNoiseSamples) {
        return;
    }
    style.settings.noise_s = static_cast<float>(rest.size() - 1) / kNoiseHz;
    constexpr std::array kAxes{&Vec3::x, &Vec3::y, &Vec3::z};
    for (int channel = 0; channel < kStyleChannels; ++channel) {
        for (const PartOffsets& sample : rest) {
            style.signal.push_back(shortened(sample[channel / 3].*kAxes[channel % 3]));
        }
        fit_channel(std::span(style.signal).last(rest.size()), channel, style);
    }
}

Style style_between(const Motion& neutral_motion, const Motion& styled_motion, const Rig& rig) {
    const TypicalPose neutral(neutral_motion, rig);
    const TypicalPose styled(styled_motion, rig);
    const bool in_step = neutral.telling().strides && styled.telling().strides;
    Style style;
    choose_mask_and_holds(neutral, styled, rig.leg_length_m, style);
    const std::vector<PartOffsets> differences =
        differences_from(neutral, styled_motion, in_step, style, rig.leg_length_m);

    const auto series_over = [&](std::span<const int> frames) {
        std::vector<PartOffsets> offsets;
        std::vector<float> phases;
        for (const int frame : frames) {
            offsets.push_back(differences[frame]);
            phases.push_back(styled_motion.phase[frame]);
        }
        return StrideSeries(offsets, styled.telling().strides ? std::span(phases) : std::span<float>());
    };
    const StrideSeries series = series_over(styled.telling().frames);
    std::transform(series.mean().begin(), series.mean().end(), style.posture.begin(),
                   [](Vec3 v) { return shortened(v); });
    // Against an idle, the styled clip's swing is only that of walking, which the motion below brings itself.
    for (int step = 0; in_step && step < kCycleSteps; ++step) {
        const PartOffsets offsets = series.at(static_cast<float>(step) / kCycleSteps);
        for (int part = 0; part < kStyleParts; ++part) {
            style.cycle.push_back(shortened(offsets[part] - series.mean()[part]));
        }
    }

    std::vector<PartOffsets> rest;
    const std::span<const int> frames = frames_for_noise(styled.telling().frames);
    // Noise plays out of step, so nothing that repeats with the stride in this stretch may stay in it.
    const StrideSeries in_stretch = series_over(frames);
    for (std::size_t index = 0; index < frames.size(); index += kFramesPerSample) {
        const PartOffsets explained = in_stretch.at(styled_motion.phase[frames[index]]);
        std::transform(explained.begin(), explained.end(), differences[frames[index]].begin(),
                       rest.emplace_back().begin(), [](Vec3 part, Vec3 whole) { return whole - part; });
    }
    fit_noise(rest, style);
    return style;
}

}  // namespace

Result<Style> extract_style(const StyleSample& neutral, const StyleSample& styled) {
    for (const StyleSample* sample : {&neutral, &styled}) {
        if (!sample->rig.humanoid) {
            return fail("It is not a humanoid's clip, and styles are only for humanoids.",
                        "Choose another clip, or map its bones in the character editor.", sample->name);
        }
    }
    const Rig rig = standard_rig_like(neutral.rig);
    Style style = style_between(retarget_motion(neutral.motion, neutral.rig, rig),
                                retarget_motion(styled.motion, styled.rig, rig), rig);
    if (!check(style)) {
        return fail("It differs too wildly from the neutral clip to give a style.",
                    "Choose two clips of the same action, such as two walks.", styled.name);
    }
    return style;
}

}  // namespace throng
