#pragma once

#include <vector>

#include "app/model_reader/scene.h"

namespace throng::model_reader {

/// The nodes that make the skeleton, parents first: bones, what links them, and their end nodes. Meshes,
/// cameras, lights and the nodes above the rig are left out. A prop has none.
std::vector<int> choose_joints(const Scene& scene);

}  // namespace throng::model_reader
