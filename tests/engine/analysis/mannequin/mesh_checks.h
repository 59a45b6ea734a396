#pragma once

#include "engine/animation/model.h"

namespace throng {

inline std::size_t triangle_count(const Model& model, std::size_t level) {
    std::size_t count = 0;
    for (const Mesh& mesh : model.meshes) {
        count += mesh.levels.at(level).size() / 3;
    }
    return count;
}

/// Calls `visit` with the three vertices of each triangle of a level.
template <typename Visit>
void for_triangles(const Model& model, std::size_t level, const Visit& visit) {
    for (const Mesh& mesh : model.meshes) {
        const std::vector<std::uint32_t>& corners = mesh.levels.at(level);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            visit(mesh.vertices.at(corners[first]), mesh.vertices.at(corners[first + 1]),
                  mesh.vertices.at(corners[first + 2]));
        }
    }
}

/// Negative where closed shapes are wound inside out.
inline float volume_of(const Model& model, std::size_t level) {
    float volume = 0;
    for_triangles(model, level, [&volume](const Vertex& a, const Vertex& b, const Vertex& c) {
        volume += dot(a.position, cross(b.position, c.position)) / 6;
    });
    return volume;
}

struct Extent {
    Vec3 low{1e9F, 1e9F, 1e9F};
    Vec3 high{-1e9F, -1e9F, -1e9F};
};

inline Extent extent_of(const Model& model, std::size_t level) {
    Extent extent;
    for_triangles(model, level, [&extent](const Vertex& a, const Vertex& b, const Vertex& c) {
        for (const Vec3 at : {a.position, b.position, c.position}) {
            extent.low = {std::min(extent.low.x, at.x), std::min(extent.low.y, at.y),
                          std::min(extent.low.z, at.z)};
            extent.high = {std::max(extent.high.x, at.x), std::max(extent.high.y, at.y),
                           std::max(extent.high.z, at.z)};
        }
    });
    return extent;
}

}  // namespace throng
