// Geometry as seen from above.
#pragma once

#include <span>

#include "engine/navigation/ground_index.h"
#include "engine/navigation/nav_mesh_data.h"

namespace throng {

/// Twice the area of the triangle; positive where `point` is left of the way from `a` to `b`. It is worked
/// in doubles, so that the two polygons at an edge agree on which of them holds a point.
inline double side_of(Vec2 a, Vec2 b, Vec2 point) {
    return (double{b.z} - a.z) * (double{point.x} - a.x) - (double{b.x} - a.x) * (double{point.z} - a.z);
}

inline Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 point) {
    const Vec2 along = b - a;
    const float span = dot(along, along);
    return span > 0 ? a + along * saturate(dot(point - a, along) / span) : a;
}

inline Vec2 unit_or_zero(Vec2 a) {
    const float size = length(a);
    return size > 1e-9F ? a / size : Vec2{};
}

inline float ground_distance(Vec3 a, Vec3 b) {
    return length(on_ground(a) - on_ground(b));
}

inline Vec2 edge_start(std::span<const NavEdge> edges, std::size_t edge) {
    return on_ground(edges[edge].start);
}
inline Vec2 edge_end(std::span<const NavEdge> edges, std::size_t edge) {
    return on_ground(edges[edge + 1 < edges.size() ? edge + 1 : 0].start);
}

inline double polygon_area(std::span<const NavEdge> edges) {
    double twice = 0;
    for (std::size_t edge = 1; edge + 1 < edges.size(); ++edge) {
        twice += side_of(edge_start(edges, 0), edge_start(edges, edge), edge_end(edges, edge));
    }
    return twice / 2;
}

inline GroundBox box_of(const Triangle& triangle) {
    GroundBox box;
    for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
        box.add(on_ground(corner));
    }
    return box;
}

/// Where an upright line meets a triangle's plane.
struct Plumb {
    float height = 0;
    float inside = -INFINITY;  ///< The least barycentric weight: negative outside the triangle.
};

inline Plumb plumb(const Triangle& triangle, Vec2 place) {
    const Vec2 a = on_ground(triangle.a);
    const Vec2 b = on_ground(triangle.b);
    const Vec2 c = on_ground(triangle.c);
    const double area = side_of(a, b, c);
    if (std::abs(area) < 1e-10) {
        return {};
    }
    const auto of_b = static_cast<float>(side_of(c, a, place) / area);
    const auto of_c = static_cast<float>(side_of(a, b, place) / area);
    return {triangle.a.y + of_b * (triangle.b.y - triangle.a.y) + of_c * (triangle.c.y - triangle.a.y),
            std::min({of_b, of_c, 1 - of_b - of_c})};
}

/// The height of the triangle that holds the place, or is nearest to holding it.
inline float relief_height(std::span<const Triangle> relief, Vec2 place, float fallback) {
    Plumb best{fallback, -1};
    for (const Triangle& triangle : relief) {
        const Plumb here = plumb(triangle, place);
        if (here.inside >= 0) {
            return here.height;
        }
        best = here.inside > best.inside ? here : best;
    }
    return best.height;
}

}  // namespace throng
