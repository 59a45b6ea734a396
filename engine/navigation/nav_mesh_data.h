// A navigation mesh as it is baked and stored: plain arrays of trivially copyable values.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/math.h"
#include "engine/core/result.h"

namespace throng {

inline constexpr float kMostStep = 0.3F;    ///< Metres that a walker steps up or down.
inline constexpr float kNavExtent = 10000;  ///< Metres from the origin, within which a mesh lies.
inline constexpr int kMostPolygonEdges = 64;
inline constexpr int kMostPolygons = 200000;
inline constexpr int kMostLevelTriangles = 4000000;

/// Anticlockwise seen from its front.
struct Triangle {
    Vec3 a;
    Vec3 b;
    Vec3 c;
    bool operator==(const Triangle&) const = default;
};

/// It runs to the start of its polygon's next edge, with the polygon on its left.
struct NavEdge {
    Vec3 start;
    std::int32_t neighbour = -1;  ///< The polygon on the other side, or -1 at a wall or a drop.
    bool operator==(const NavEdge&) const = default;
};

/// A convex piece of the ground on which a body's middle may be. Its runs follow the last polygon's.
struct NavPolygon {
    std::int32_t first_edge = 0;
    std::int32_t edge_count = 0;
    std::int32_t first_surface = 0;
    std::int32_t surface_count = 0;
    bool operator==(const NavPolygon&) const = default;
};

struct NavMeshData {
    std::vector<NavPolygon> polygons;
    std::vector<NavEdge> edges;
    /// Each polygon's rough relief, on which stairs are a ramp. It tells storeys apart, and overlays draw it.
    std::vector<Triangle> surface;
    /// The level's own triangles that can be stood on, which give exact heights.
    std::vector<Triangle> ground;
    bool operator==(const NavMeshData&) const = default;
};

/// Whether a NavMesh can be made of it: every index, number and limit is tested.
Result<> check(const NavMeshData& data);

/// One level rectangle about the origin; empty if the size is not positive.
NavMeshData level_floor(Vec2 size);

}  // namespace throng
