#pragma once

#include "engine/animation/skeleton.h"

namespace throng {

class Crowd;

/// A device's poses agree with the processor's within this many metres.
inline constexpr float kPoseTolerance = 1e-4F;

/// Both are laid out as `Crowd::joints()`. A row that holds no agent means nothing.
struct DrawnPoses {
    Pose joints;  ///< Model poses.
    /// Rigid skinning matrices, from the rest pose at the agent's size to its model pose.
    Pose skin;
};

/// From model space at rest to each joint's own.
Pose unbinding_of(const Skeleton& skeleton);

/// What a device is measured against.
void draw_natively(const Crowd& crowd, DrawnPoses& poses);

/// In metres, over the joints and matrices of all the agents, at their origins and a metre along each of
/// their axes. It is infinite if any is not a number.
float largest_difference(const Crowd& crowd, const DrawnPoses& first, const DrawnPoses& second);

}  // namespace throng
