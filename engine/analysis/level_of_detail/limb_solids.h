// The coarsest levels. Collapsing edges would whittle limbs away, so each is replaced by a solid.
#pragma once

#include <vector>

#include "engine/analysis/level_of_detail/surface.h"

namespace throng::lod {

/// A prism with `sides` sides for each limb. The smallest limbs are merged into their neighbours until
/// `count` are left, but parts and loose pieces that are large enough to be missed all keep theirs.
/// Where those are many, the smaller are tetrahedra, to stay within the triangles of two more prisms.
std::vector<Triangle> limb_solids(const Model& model, const Surface& surface, std::size_t count, int sides);

}  // namespace throng::lod
