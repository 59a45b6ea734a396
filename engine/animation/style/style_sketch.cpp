#include "engine/animation/style/style_sketch.h"

#include <tuple>

#include "engine/animation/mirror.h"
#include "engine/core/random.h"

namespace throng {
namespace {

/// Each octave of a wobble is so much quicker and smaller than the one before.
constexpr float kOctaveQuickening = 2.3F;
constexpr float kOctaveShrinking = 0.3F;
constexpr std::uint32_t kWobbleOctaves = 2;

Vec3 mirrored_turn(Vec3 turn) {
    return {turn.x, -turn.y, -turn.z};
}

int twin_of(Role role) {
    return index_of(role_info(role).opposite);
}

}  // namespace

Vec3 StyleSketch::use(int part, Vec3 offset) {
    style_.mask[part == kHipsShift ? 0 : part] = 1;
    return offset * (part == kHipsShift ? 0.01F : radians(1));
}

Vec3& StyleSketch::cycle_at(int step, int part) {
    style_.cycle.resize(std::size_t{kCycleSteps} * kStyleParts);
    return style_.cycle[step * kStyleParts + part];
}

void StyleSketch::pose(int part, Vec3 offset) {
    style_.posture[part] += use(part, offset);
}

void StyleSketch::wave(int part, Vec3 amplitude, int times, float peak) {
    for (int step = 0; step < kCycleSteps; ++step) {
        const float phase = static_cast<float>(step) / kCycleSteps - peak;
        cycle_at(step, part) += use(part, amplitude) * std::cos(2 * kPi * static_cast<float>(times) * phase);
    }
}

void StyleSketch::bump(int part, Vec3 height, float peak, float width) {
    for (int step = 0; step < kCycleSteps; ++step) {
        const float away = std::remainder(static_cast<float>(step) / kCycleSteps - peak, 1.0F);
        cycle_at(step, part) += use(part, height) * (smoothstep(width / 2, 0, std::abs(away)) - width / 2);
    }
}

void StyleSketch::wobble(int part, Vec3 size, float lattice_hz, std::uint64_t source) {
    const Vec3 used = use(part, size);
    const std::array sizes{used.x, used.y, used.z};
    const auto is_one_way = std::count(sizes.begin(), sizes.end(), 0.0F) == 2;
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
        Random random(source, is_one_way ? 0 : axis);
        float hz = lattice_hz;
        float most = sizes[axis];
        for (std::uint32_t level = 0; most != 0 && level < kWobbleOctaves; ++level) {
            const auto knots = 2 + static_cast<std::uint32_t>(hz * kMostNoiseSeconds);
            style_.octaves.push_back({3 * static_cast<std::uint32_t>(part) + axis, level,
                                      static_cast<std::uint32_t>(style_.knots.size()), knots});
            for (std::uint32_t knot = 0; knot < knots; ++knot) {
                style_.knots.push_back({most * random.uniform(-1, 1), most * random.uniform(-2, 2)});
            }
            hz *= kOctaveQuickening;
            most *= kOctaveShrinking;
        }
    }
}

void StyleSketch::pose_both(Role left, Vec3 offset) {
    pose(index_of(left), offset);
    pose(twin_of(left), mirrored_turn(offset));
}

void StyleSketch::wave_both(Role left, Vec3 amplitude, float peak) {
    wave(index_of(left), amplitude, 1, peak);
    wave(twin_of(left), mirrored_turn(amplitude), 1, peak + 0.5F);
}

void StyleSketch::wobble_both(Role left, Vec3 size, float lattice_hz) {
    for (const int part : {index_of(left), twin_of(left)}) {
        wobble(part, size, lattice_hz, 100 + part);
    }
}

void StyleSketch::bend_trunk(float forwards) {
    pose(index_of(Role::spine), {0.25F * forwards, 0, 0});
    pose(index_of(Role::chest), {0.35F * forwards, 0, 0});
    pose(index_of(Role::upper_chest), {0.4F * forwards, 0, 0});
    pose_both(Role::left_upper_arm, {-0.8F * forwards, 0, 0});
}

void StyleSketch::shrug(float up, float forwards) {
    pose_both(Role::left_shoulder, {0, -forwards, up});
    pose_both(Role::left_upper_arm, {0, forwards / 2, -up});
}

void StyleSketch::hold_arm(Role upper_arm, const ArmPose& arm, float hold) {
    const std::array turns{yaw(radians(-arm.inward)) * axis_angle(kLeft, radians(-arm.forward)) *
                               axis_angle(kForward, radians(arm.out - 90)),
                           yaw(radians(-arm.elbow))};
    for (int joint = 0; joint < 2; ++joint) {
        const int role = index_of(upper_arm) + joint;
        style_.mask[role] = 1;
        style_.hold[role] = hold;
        style_.held_pose[role] = upper_arm == Role::left_upper_arm ? turns[joint] : mirrored(turns[joint]);
    }
}

void StyleSketch::hold_arms(const ArmPose& arm, float hold) {
    hold_arm(Role::left_upper_arm, arm, hold);
    hold_arm(Role::right_upper_arm, arm, hold);
}

Style StyleSketch::finish(StyleSettings settings) {
    settings.noise_s = style_.octaves.empty() ? 0 : kMostNoiseSeconds;
    style_.settings = settings;
    std::stable_sort(style_.octaves.begin(), style_.octaves.end(),
                     [](const NoiseOctave& a, const NoiseOctave& b) {
                         return std::tie(a.channel, a.level) < std::tie(b.channel, b.level);
                     });
    return std::move(style_);
}

}  // namespace throng
