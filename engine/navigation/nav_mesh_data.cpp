#include "engine/navigation/nav_mesh_data.h"

#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr double kConvexTolerance = 0.01;  ///< Metres.

bool is_in_extent(Vec3 point) {
    return std::abs(point.x) <= kNavExtent && std::abs(point.y) <= kNavExtent &&
           std::abs(point.z) <= kNavExtent;
}

bool are_in_extent(const std::vector<Triangle>& triangles) {
    return std::all_of(triangles.begin(), triangles.end(), [](const Triangle& triangle) {
        return is_in_extent(triangle.a) && is_in_extent(triangle.b) && is_in_extent(triangle.c);
    });
}

bool runs_follow_each_other(const NavMeshData& data) {
    std::int64_t edges = 0;
    std::int64_t triangles = 0;
    for (const NavPolygon& polygon : data.polygons) {
        if (polygon.first_edge != edges || polygon.first_surface != triangles || polygon.edge_count < 3 ||
            polygon.edge_count > kMostPolygonEdges || polygon.surface_count < 0) {
            return false;
        }
        edges += polygon.edge_count;
        triangles += polygon.surface_count;
    }
    return edges == std::ssize(data.edges) && triangles == std::ssize(data.surface);
}

std::span<const NavEdge> stored_edges(const NavMeshData& data, int polygon) {
    return std::span(data.edges)
        .subspan(data.polygons[polygon].first_edge, data.polygons[polygon].edge_count);
}

bool has_twin(const NavMeshData& data, int polygon, std::size_t edge) {
    const std::span<const NavEdge> edges = stored_edges(data, polygon);
    const int neighbour = edges[edge].neighbour;
    if (neighbour < 0 || neighbour >= std::ssize(data.polygons) || neighbour == polygon) {
        return false;
    }
    const std::span<const NavEdge> others = stored_edges(data, neighbour);
    for (std::size_t other = 0; other < others.size(); ++other) {
        if (others[other].neighbour == polygon && edge_start(others, other) == edge_end(edges, edge) &&
            edge_end(others, other) == edge_start(edges, edge)) {
            return true;
        }
    }
    return false;
}

bool is_sound_polygon(const NavMeshData& data, int polygon) {
    const std::span<const NavEdge> edges = stored_edges(data, polygon);
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const Vec2 start = edge_start(edges, edge);
        const Vec2 end = edge_end(edges, edge);
        const auto is_behind = [&](const NavEdge& other) {
            return side_of(start, end, on_ground(other.start)) < -kConvexTolerance * length(end - start);
        };
        if (!is_in_extent(edges[edge].start) || std::any_of(edges.begin(), edges.end(), is_behind) ||
            (edges[edge].neighbour != -1 && !has_twin(data, polygon, edge))) {
            return false;
        }
    }
    return true;
}

}  // namespace

Result<> check(const NavMeshData& data) {
    const auto damaged = [](const std::string& how) {
        return fail("The navigation mesh is damaged: " + how + ".", "Export it again from its project.");
    };
    if (std::ssize(data.polygons) > kMostPolygons || std::ssize(data.ground) > kMostLevelTriangles ||
        std::ssize(data.surface) > kMostLevelTriangles) {
        return damaged("it is larger than any that is baked");
    }
    if (!runs_follow_each_other(data)) {
        return damaged("its polygons do not match its edges and triangles");
    }
    if (!are_in_extent(data.surface) || !are_in_extent(data.ground)) {
        return damaged("a triangle is out of range");
    }
    for (int polygon = 0; polygon < std::ssize(data.polygons); ++polygon) {
        if (!is_sound_polygon(data, polygon)) {
            return damaged("polygon " + std::to_string(polygon) + " is misshapen, or wrongly joined");
        }
    }
    return {};
}

NavMeshData level_floor(Vec2 size) {
    if (!(size.x > 0 && size.z > 0)) {
        return {};
    }
    const float x = std::min(size.x / 2, kNavExtent);
    const float z = std::min(size.z / 2, kNavExtent);
    const Vec3 a{-x, 0, -z};
    const Vec3 b{-x, 0, z};
    const Vec3 c{x, 0, z};
    const Vec3 d{x, 0, -z};
    const std::vector<Triangle> halves{{a, b, c}, {a, c, d}};
    return {{{0, 4, 0, 2}}, {{a}, {b}, {c}, {d}}, halves, halves};
}

}  // namespace throng
