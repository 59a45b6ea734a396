#pragma once

#include <string>
#include <vector>

#include "engine/animation/model.h"
#include "engine/animation/skeleton.h"

namespace throng {

struct Part {
    std::string name;
    int joint = kNoJoint;  ///< The one joint that carries all of it, or kNoJoint for a part that bends.
};

/// In the order of the meshes.
std::vector<Part> list_parts(const Model& model);

}  // namespace throng
