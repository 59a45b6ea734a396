// Locomotion as users really have it: too little, uncut, or damaged.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/document/project.h"

namespace throng::test {

/// The clips, which share a skeleton and a rate, as one take: each starts wherever it was recorded, and about
/// once in two seconds a joint flicks, the frames freeze, the body leaps, or the pose is lost.
Source damaged_take(const Skeleton& skeleton, const std::vector<Clip>& clips, std::uint64_t seed);

struct Material {
    std::string name;
    Project project;
};

/// Made of the built-in clips.
std::vector<Material> poor_built_in_material();

/// Made of the real capture, which must be there. `draws` of the sets are five ACCAD clips taken at random,
/// one of them a forward walk.
std::vector<Material> poor_capture(int draws);

}  // namespace throng::test
