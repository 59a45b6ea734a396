#pragma once

#include "app/model_reader/materials.h"
#include "app/model_reader/rigging.h"

namespace throng::model_reader {

/// The scene's triangles in model space, in the rest pose. Each node's meshes are one part.
std::vector<Mesh> read_meshes(const Scene& scene, const Rigging& rigging, Materials& materials);

}  // namespace throng::model_reader
