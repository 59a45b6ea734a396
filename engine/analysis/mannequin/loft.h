// Smooth, skinned tubes through cross-sections, from which a body is put together.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/animation/model.h"

namespace throng::mannequin {

inline constexpr int kLevelCount = 5;

/// A closed curve about `centre`. The tube runs on towards `cross(width, depth)`.
struct Section {
    Vec3 centre;
    Vec3 width;  ///< Half-axes. A section without them is a tip, which closes the tube.
    Vec3 depth;
    int coarsest_level = 0;  ///< The last level of detail that has this section.
    float boxiness = 0;      ///< 0 is an ellipse, and 1 nearly a rectangle.
};

/// A joint takes the skin over from the one before it, about a plane across the tube.
struct Handover {
    int joint = 0;
    Vec3 point;
    Vec3 onwards;     ///< The plane's unit normal.
    float blend = 0;  ///< Metres on each side of the plane.
};

struct Loft {
    std::vector<Section> sections;
    std::array<int, kLevelCount> sides{};  ///< Corners of a section at each level; 0 leaves the tube out.
    int first_joint = 0;
    std::vector<Handover> handovers;
    int smoothing = 1;  ///< Rings of vertices for each section, at the finest level.
};

/// Each level has a range of vertices of its own. Ends that are not tips are closed flat.
Mesh mesh_of(std::span<const Loft> lofts);

}  // namespace throng::mannequin
