#pragma once

#include "engine/animation/model.h"

namespace throng {

/// Gives coarser levels to each mesh that has only one: first simplified surfaces, then a solid for each
/// limb, down to a few dozen triangles for the whole model. All meshes end with the same number of levels,
/// and a small part's coarse ones may be empty. The finest level stays as it is; vertices are added after
/// those that it uses.
void add_levels_of_detail(Model& model);

}  // namespace throng
