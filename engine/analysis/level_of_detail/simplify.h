#pragma once

#include <vector>

#include "engine/analysis/level_of_detail/surface.h"

namespace throng::lod {

/// Collapses edges until about `budget` triangles are left, or until going on would spoil the outline.
std::vector<Triangle> simplified(const Model& model, const Surface& surface, std::size_t budget);

}  // namespace throng::lod
