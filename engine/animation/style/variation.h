// How one agent differs from the rest of its crowd.
#pragma once

#include <cstdint>

namespace throng {

/// With no variation these are exactly the defaults.
struct Physique {
    float scale = 1;   ///< Of its size, and so of its strides.
    float build = 1;   ///< Of its width and depth, besides the scale.
    float pace = 1;    ///< Of the speed that it chooses.
    float colour = 0;  ///< From -1 to 1: how far, and which way, its colours stray from its character's.
    bool operator==(const Physique&) const = default;
};

/// `identity` is `Situation::identity`, and `variation` runs from 0 to 1.
Physique physique_of(std::uint64_t identity, float variation);

}  // namespace throng
