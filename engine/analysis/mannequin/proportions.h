// The foot of `mannequin_rig()`, on which the rig, the gait and the shoe agree.
#pragma once

#include "engine/core/math.h"

namespace throng::mannequin {

inline constexpr float kAdultHeight = 1.76F;
inline constexpr float kAnkleHeight = 0.08F;
/// From the ankle: the point of the sole on which a heel strike rolls, and the toes' joint.
inline constexpr Vec3 kHeel{0, -kAnkleHeight, -0.055F};
inline constexpr Vec3 kBall{0, -0.06F, 0.135F};
inline constexpr float kToeLength = 0.065F;

/// +1 for the left leg or arm, which is number 0, and -1 for the right.
constexpr float side_sign(int side) {
    return side == 0 ? 1.0F : -1.0F;
}

}  // namespace throng::mannequin
