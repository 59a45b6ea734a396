#pragma once

#include <vector>

#include "engine/animation/rig.h"

namespace throng {

/// Each joint's mirror twin, or itself, for a rig that has all else. Roles and legs are paired as they
/// are, and other joints by where they lie in the reference pose.
std::vector<int> find_opposites(const Rig& rig);

}  // namespace throng
