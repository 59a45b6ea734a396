#pragma once

#include <vector>

#include "app/model_reader/scene.h"

namespace throng::model_reader {

/// Each node's matrix in model space, in the pose in which the skins were bound. The skin with the most
/// bones decides; a node that no skin binds follows its parent.
std::vector<Affine> rest_matrices(const Scene& scene);

}  // namespace throng::model_reader
