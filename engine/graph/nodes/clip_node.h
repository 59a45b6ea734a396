#pragma once

#include "engine/graph/pose_node.h"

namespace throng {

/// What a compiled clip node plays; null for another kind of node.
const Motion* motion_of_clip(const PoseNode* node);

}  // namespace throng
