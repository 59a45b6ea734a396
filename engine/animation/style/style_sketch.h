// Writes a style by hand, in an animator's terms. Angles are in degrees about the model's axes: x bends
// forwards, y turns to the left and z leans to the right. Shifts are in hundredths of a leg.
#pragma once

#include <cstdint>

#include "engine/animation/style/style.h"

namespace throng {

/// A left arm; a right one is its mirror image.
struct ArmPose {
    float out = 10;  ///< From hanging straight down.
    float forward = 0;
    float inward = 0;  ///< The turn about the vertical that brings a bent forearm across the body.
    float elbow = 15;
};

class StyleSketch {
public:
    /// `part` is a role's index or kHipsShift. Each of these puts the part into the mask.
    void pose(int part, Vec3 offset);
    /// `times` a stride, with a peak at the phase `peak`.
    void wave(int part, Vec3 amplitude, int times, float peak);
    /// Once a stride and with a mean of 0: a bump that lasts `width` of the stride.
    void bump(int part, Vec3 height, float peak, float width);
    /// Noise of about this size. Parts with the same `source` and rate move together.
    void wobble(int part, Vec3 size, float lattice_hz, std::uint64_t source);

    /// These take a role on the left, and do the same on the right half a stride later.
    void pose_both(Role left, Vec3 offset);
    void wave_both(Role left, Vec3 amplitude, float peak);
    void wobble_both(Role left, Vec3 size, float lattice_hz);

    /// Spreads a bend over the spine, and lets the arms hang as before.
    void bend_trunk(float forwards);
    /// Moves the shoulders up and forwards, and lets the arms hang as before.
    void shrug(float up, float forwards);
    void hold_arm(Role upper_arm, const ArmPose& arm, float hold);
    void hold_arms(const ArmPose& arm, float hold);

    Style finish(StyleSettings settings);

private:
    /// In radians or leg lengths.
    Vec3 use(int part, Vec3 offset);
    Vec3& cycle_at(int step, int part);

    Style style_;
};

}  // namespace throng
