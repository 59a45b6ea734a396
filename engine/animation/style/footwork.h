#pragma once

#include "engine/animation/pose_lanes.h"

namespace throng {

/// Moves the hips of a standard rig's local pose, and bends the legs so that the feet stay where they were,
/// but for `stride`, which scales their places on the ground. The hips sink where a leg would not reach.
/// Only the lanes of the mask change.
void move_hips_over_feet(const LaneMask& mask, const Transforms& hips, const Floats& stride, PoseLanes local);

}  // namespace throng
