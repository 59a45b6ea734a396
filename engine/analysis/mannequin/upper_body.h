// The third stage of a generated clip: how the pelvis, spine, head and arms go with the steps.
#pragma once

#include "engine/analysis/mannequin/gait.h"
#include "engine/animation/skeleton.h"

namespace throng::mannequin {

/// Breathing and idling repeat after this long.
inline constexpr float kIdleSeconds = 6;

/// What the whole body answers to at one moment.
struct Carriage {
    Placement root;
    float cycle = 0;  ///< The gait's phase as an angle.
    float speed_m_s = 0;
    float stride = 0;  ///< Forwards: 1 in an ordinary walk, and negative backwards.
    float running = 0;
    float stepping = 0;
    Vec2 lean;               ///< Radians to the left and forwards.
    float turn_ahead = 0;    ///< How far the body is about to turn.
    float breath = 0;        ///< -1 to 1.
    float weight_shift = 0;  ///< While idling: -1 on the right leg, 1 on the left.
    float glance = 0;        ///< While idling: -1 to 1.
};

Carriage carriage_at(const Gait& gait, float time_s);

/// The hips in the world, for a body whose hips are at height 0 when it stands.
Transform pelvis_of(const Carriage& carriage);

/// Sets the local rotations of a standard rig above the hips, whose rotation is already there.
void pose_upper_body(const Carriage& carriage, PoseSpan local);

}  // namespace throng::mannequin
