#pragma once

#include "engine/animation/model.h"

namespace throng {

/// Gives coarser levels to each mesh that has only one.
void add_levels_of_detail(Model& model);

}  // namespace throng
