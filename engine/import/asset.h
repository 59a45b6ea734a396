#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/animation/clip.h"
#include "engine/animation/model.h"

namespace throng {

/// What one file holds. Import leaves it in the file's units and axes; analysis settles those.
///
/// Scale is baked into positions and vertices, and the nodes above a rig into its root joints. Where
/// there is a skin, the skeleton's rest pose is its bind pose. Every number is finite.
struct Asset {
    std::string name;         ///< The file's name without its ending.
    Skeleton skeleton;        ///< Empty for a prop. Includes end joints, such as BVH's End Sites.
    Model model;              ///< Empty for a file of clips only.
    std::vector<Clip> clips;  ///< Each has a frame or more, and a name that is unique in the file.
    std::optional<float> declared_unit_m;  ///< What the file says a unit is; often untrue.
    std::vector<std::string> warnings;     ///< Whole sentences, without the file's name.
    std::vector<int> end_sites;            ///< The joints that stand for BVH's End Sites, in rising order.
    bool operator==(const Asset&) const = default;
};

}  // namespace throng
