#pragma once

#include "engine/core/math.h"

namespace throng {

/// A turn as one vector: its part along the unit vector `bone` is the twist, and the rest is the swing that
/// follows.
inline Vec3 to_swing_twist(Quat turn, Vec3 bone) {
    const float twist = twist_angle(turn, bone);
    return to_rotation_vector(turn * axis_angle(bone, -twist)) + bone * twist;
}

inline Quat from_swing_twist(Vec3 angles, Vec3 bone) {
    const float twist = dot(angles, bone);
    return from_rotation_vector(angles - bone * twist) * axis_angle(bone, twist);
}

}  // namespace throng
