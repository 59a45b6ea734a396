#pragma once

#include "engine/animation/skeleton.h"

namespace throng {

/// Moves the hips of a standard rig's local pose, and bends the legs so that the feet stay where they were,
/// but for `stride`, which scales their places on the ground. The hips sink where a leg would not reach.
void move_hips_over_feet(Transform hips, float stride, PoseSpan local);

}  // namespace throng
