// The root track moves the agent. Steering corrects it only within the bounds below, which foot locking
// can hide.
#pragma once

#include "engine/graph/pose_node.h"

namespace throng {

inline constexpr float kMostTurnCorrection =
    radians(70);  ///< A second, while stepping; more with no turning clips.
inline constexpr float kMostSpeedCorrection = 0.15F;  ///< Of the animation's own speed.
inline constexpr float kMostPush = 0.6F;              ///< Metres a second, out of another agent.

/// What carries over from tick to tick, in the agent's frame and a second.
struct RootMotionState {
    Vec2 velocity;  ///< The animation's, on the last tick.
    float turn_rate = 0;
    Vec2 velocity_offset;  ///< Left by jumps, as in the pose.
    float turn_offset = 0;
    Vec2 correction;
    float turn_correction = 0;
};

/// Where the agent stands after this tick. `push` is the velocity that parts it from others.
Placement move_root(const Placement& placement, const NodeOutput& animation, const Course& course, Vec2 push,
                    RootMotionState& state);

}  // namespace throng
