// A stride starts as the left foot lands, with the left arm back. The weight is over that foot at about 0.27.
#include "engine/animation/style/built_in_styles.h"

#include "engine/animation/style/style_sketch.h"

namespace throng {
namespace {

constexpr int kHips = index_of(Role::hips);
constexpr int kSpine = index_of(Role::spine);
constexpr int kChest = index_of(Role::chest);
constexpr int kUpperChest = index_of(Role::upper_chest);
constexpr int kNeck = index_of(Role::neck);
constexpr int kHead = index_of(Role::head);
constexpr Role kArms = Role::left_upper_arm;
constexpr Role kForearms = Role::left_lower_arm;
constexpr float kOverLeftFoot = 0.27F;

/// Chin up, a spring in the step, and wide, loose arms.
Style happy_style() {
    StyleSketch sketch;
    sketch.bend_trunk(-6);
    sketch.shrug(3, -6);
    sketch.pose(kHead, {-6, 0, 0});
    sketch.pose_both(kArms, {0, 8, 7});
    sketch.pose_both(kForearms, {0, -20, 0});
    sketch.wave_both(kArms, {17, 8, 0}, 0);
    sketch.wave_both(kForearms, {0, -17, 0}, 0.54F);
    sketch.pose(kHipsShift, {0, -1.5F, 0});
    sketch.wave(kHipsShift, {0, 1.8F, 0}, 2, kOverLeftFoot + 0.03F);
    sketch.wave(kChest, {0, 4, -3}, 1, 0.1F);
    sketch.wave(kHead, {0, -2, -4}, 1, kOverLeftFoot);
    sketch.wobble(kHead, {4, 14, 4}, 0.5F, 1);
    return sketch.finish({.amplitude = 0.2F, .tempo = 1.03F, .pace = 1.08F});
}

/// The head hangs, the shoulders fall in, and the arms hardly swing.
Style sad_style() {
    StyleSketch sketch;
    sketch.bend_trunk(23);
    sketch.shrug(-7, 14);
    sketch.pose(kNeck, {17, 0, 0});
    sketch.pose(kHead, {14, 0, 0});
    sketch.hold_arms({.out = 13, .inward = 6, .elbow = 10}, 0.65F);
    sketch.wave(kChest, {0, 0, -1.5F}, 1, kOverLeftFoot);
    sketch.wobble(kHead, {4, 6, 3}, 0.3F, 1);
    sketch.wobble(kUpperChest, {2, 0, 0}, 0.3F, 2);
    return sketch.finish({.amplitude = -0.3F, .pace = 0.78F});
}

/// Leaning in with a lowered brow, elbows out, and heavy steps.
Style angry_style() {
    StyleSketch sketch;
    sketch.pose(kHips, {5, 0, 0});
    sketch.bend_trunk(9);
    sketch.shrug(10, 8);
    sketch.pose(kNeck, {9, 0, 0});
    sketch.pose(kHead, {-13, 0, 0});
    sketch.hold_arms({.out = 26, .forward = -8, .inward = 24, .elbow = 62}, 0.7F);
    sketch.wave_both(kArms, {24, 0, 0}, 0);
    sketch.wave_both(kForearms, {0, -10, 0}, 0.5F);
    sketch.wave(kChest, {0, 8, 0}, 1, 0);
    sketch.wave(kNeck, {0, -8, 0}, 1, 0);
    sketch.pose(kHipsShift, {0, -2.5F, 0});
    sketch.wave(kHipsShift, {0, -1, 0}, 2, 0.08F);
    sketch.wave(kSpine, {2, 0, 0}, 2, 0.1F);
    sketch.wobble(kHead, {2, 4, 2}, 0.8F, 1);
    return sketch.finish({.tempo = 1.06F, .pace = 1.15F});
}

/// Crouched, with the hands drawn up, in short steps, and looking about.
Style afraid_style() {
    StyleSketch sketch;
    sketch.pose(kHips, {6, 0, 0});
    sketch.pose(kHipsShift, {0, -7, -3});
    sketch.bend_trunk(13);
    sketch.shrug(17, 13);
    sketch.pose(kNeck, {4, 0, 0});
    sketch.pose(kHead, {-18, 0, 0});
    sketch.hold_arms({.out = 10, .forward = 2, .inward = 26, .elbow = 122}, 0.92F);
    sketch.wobble(kChest, {0, 12, 0}, 0.8F, 1);
    sketch.wobble(kNeck, {0, 16, 0}, 0.8F, 1);
    sketch.wobble(kHead, {0, 24, 0}, 0.8F, 1);
    sketch.wobble_both(kForearms, {0, 4, 0}, 1.2F);
    return sketch.finish({.amplitude = -0.3F, .tempo = 1.16F, .pace = 0.92F});
}

/// Sagging into each step, with dangling arms and a lolling head.
Style tired_style() {
    StyleSketch sketch;
    sketch.pose(kHipsShift, {0, -3.5F, 0});
    sketch.pose(kHips, {5, 0, 0});
    sketch.bend_trunk(23);
    sketch.shrug(-11, 9);
    sketch.pose(kNeck, {5, 0, 0});
    sketch.pose(kHead, {-7, 0, 7});
    sketch.hold_arms({.out = 13, .forward = 8, .elbow = 5}, 0.75F);
    sketch.wave_both(kArms, {7, 0, 3}, 0.15F);
    sketch.wave(kHipsShift, {2.5F, 0, 0}, 1, kOverLeftFoot);
    sketch.wave(kSpine, {0, 0, -4.5F}, 1, kOverLeftFoot + 0.05F);
    sketch.wave(kChest, {2.5F, 0, 0}, 2, 0.16F);
    sketch.wave(kHead, {4, 0, 0}, 2, 0.22F);
    sketch.wobble(kNeck, {9, 5, 6}, 0.35F, 1);
    sketch.wobble(kChest, {4, 2, 2}, 0.3F, 2);
    return sketch.finish({.tempo = 0.97F, .pace = 0.7F});
}

/// Chest out, chin up, and a swagger of the shoulders.
Style proud_style() {
    StyleSketch sketch;
    sketch.bend_trunk(-13);
    sketch.shrug(2, -14);
    sketch.pose(kNeck, {2, 0, 0});
    sketch.pose(kHead, {-5, 0, 0});
    sketch.pose_both(kArms, {0, 0, 9});
    sketch.pose_both(kForearms, {0, -12, 0});
    sketch.wave_both(kArms, {7, 5, 0}, 0);
    sketch.wave(kChest, {0, 8, 0}, 1, 0.02F);
    sketch.wave(kSpine, {0, 0, -2}, 1, kOverLeftFoot);
    sketch.wave(kNeck, {0, -7, 0}, 1, 0.02F);
    sketch.wobble(kHead, {2, 13, 1}, 0.25F, 1);
    return sketch.finish({.amplitude = 0.1F, .tempo = 0.96F, .pace = 0.97F});
}

/// A round back over bent knees, the elbows drawn back, and a shuffle.
Style old_style() {
    StyleSketch sketch;
    sketch.pose(kHipsShift, {0, -6, -5});
    sketch.pose(kHips, {7, 0, 0});
    sketch.bend_trunk(25);
    sketch.shrug(4, 10);
    sketch.pose(kNeck, {-6, 0, 0});
    sketch.pose(kHead, {-19, 0, 0});
    sketch.hold_arms({.out = 17, .forward = -12, .inward = 6, .elbow = 70}, 0.78F);
    sketch.wave(kSpine, {0, 0, -2.5F}, 1, kOverLeftFoot);
    sketch.wobble(kHead, {2, 6, 2}, 0.4F, 1);
    sketch.wobble_both(Role::left_hand, {5, 0, 3}, 3);
    return sketch.finish({.amplitude = -0.45F, .tempo = 1.25F, .pace = 0.62F});
}

/// The hips drift off the feet, the trunk goes after them, and the head and arms try to make up for it.
Style drunk_style() {
    StyleSketch sketch;
    sketch.pose(kHipsShift, {0, -4.5F, 0});
    sketch.bend_trunk(5);
    sketch.shrug(-4, 5);
    sketch.pose_both(kArms, {-5, 0, 15});
    sketch.pose_both(kForearms, {0, -18, 0});
    sketch.wobble(kHipsShift, {9, 0, 0}, 0.7F, 1);
    sketch.wobble(kHipsShift, {0, 0, 5}, 0.5F, 2);
    sketch.wobble(kHips, {0, 0, -4}, 0.7F, 1);
    sketch.wobble(kHips, {0, 12, 0}, 0.45F, 3);
    sketch.wobble(kSpine, {0, 0, -9}, 0.7F, 1);
    sketch.wobble(kSpine, {10, 0, 0}, 0.5F, 2);
    sketch.wobble(kChest, {6, 8, 6}, 0.6F, 4);
    sketch.wobble(kNeck, {9, 8, 8}, 0.7F, 5);
    sketch.wobble(kHead, {0, 0, 9}, 0.7F, 1);
    sketch.wobble_both(kArms, {17, 12, 11}, 0.7F);
    sketch.wobble_both(kForearms, {0, 16, 0}, 0.6F);
    sketch.wave(kHipsShift, {2.5F, 0, 0}, 1, kOverLeftFoot);
    return sketch.finish({.amplitude = -0.2F, .tempo = 1.04F, .pace = 0.75F});
}

/// The body ducks and lurches over a hurt left leg, and the right hand holds the ribs.
Style injured_style() {
    StyleSketch sketch;
    sketch.pose(kHipsShift, {-2, -4.5F, 0});
    sketch.bend_trunk(14);
    sketch.shrug(5, 7);
    sketch.pose(kChest, {0, 0, -4});
    sketch.pose(kHead, {-2, 0, 4});
    sketch.hold_arm(Role::right_upper_arm, {.out = 12, .forward = 12, .inward = 62, .elbow = 88}, 0.95F);
    sketch.hold_arm(kArms, {.out = 15, .elbow = 16}, 0.7F);
    sketch.bump(kHipsShift, {0, -8, 0}, kOverLeftFoot, 0.65F);
    sketch.wave(kHipsShift, {0, 0, 4.5F}, 1, 0.47F);
    sketch.bump(kHips, {5, 0, -5}, kOverLeftFoot, 0.65F);
    sketch.bump(kSpine, {9, 0, -6}, kOverLeftFoot + 0.03F, 0.65F);
    sketch.bump(kHead, {5, 0, 5}, kOverLeftFoot + 0.08F, 0.6F);
    sketch.wobble(kHead, {4, 5, 2}, 0.4F, 1);
    return sketch.finish({.amplitude = -0.3F, .tempo = 1.12F, .pace = 0.68F});
}

}  // namespace

std::shared_ptr<const Style> built_in_style(std::string_view name) {
    static const auto styles = [] {
        const std::array makers{happy_style, sad_style, angry_style, afraid_style, tired_style,
                                proud_style, old_style, drunk_style, injured_style};
        std::array<std::shared_ptr<const Style>, kBuiltInStyleNames.size()> made;
        std::transform(makers.begin(), makers.end(), made.begin(),
                       [](auto make) { return std::make_shared<const Style>(make()); });
        return made;
    }();
    const auto* found = std::find(kBuiltInStyleNames.data(), kBuiltInStyleNames.data() + styles.size(), name);
    const auto index = static_cast<std::size_t>(found - kBuiltInStyleNames.data());
    return index < styles.size() ? styles[index] : nullptr;
}

const Style& fidgeting_style() {
    static const Style style = [] {
        StyleSketch sketch;
        sketch.wobble(kChest, {1.5F, 3, 1.5F}, 0.3F, 1);
        sketch.wobble(kNeck, {2, 7, 1.5F}, 0.35F, 2);
        sketch.wobble(kHead, {3, 11, 2}, 0.35F, 2);
        sketch.wobble_both(kArms, {3, 4, 1}, 0.4F);
        sketch.wobble_both(kForearms, {0, 5, 0}, 0.4F);
        return sketch.finish({});
    }();
    return style;
}

}  // namespace throng
