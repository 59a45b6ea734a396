#pragma once

#include <vector>

#include "engine/animation/skeleton.h"
#include "engine/import/bvh/scanner.h"

namespace throng::bvh {

/// What one column of the motion sets.
struct Channel {
    enum class Kind { position, rotation, scale };
    int joint = 0;
    Kind kind = Kind::position;
    int axis = 0;  ///< X, Y or Z, from 0.
};

struct Hierarchy {
    Skeleton skeleton;
    std::vector<int> end_sites;
    std::vector<Channel> channels;
};

/// Reads up to and including the word MOTION, or to the end of a file that has no motion.
Result<Hierarchy> read_hierarchy(Scanner& scanner);

}  // namespace throng::bvh
