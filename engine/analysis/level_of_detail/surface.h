// A model's meshes, joined up across creases, texture seams and changes of material.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/animation/model.h"

namespace throng::lod {

/// One of the vertices that meet at a point.
struct Wedge {
    int mesh = 0;
    std::uint32_t index = 0;
    std::uint32_t patch = 0;  ///< The same across a stretch of one mesh with no seam in its texture.
};

struct Face {
    std::array<std::uint32_t, 3> points{};
    Wedge wedge;  ///< Of one of its corners.
    Vec3 normal;
    float area = 0;
};

/// Limbs that touch stay apart, and so do parts, since any of them may be hidden. An edge joins at most
/// two faces.
struct Surface {
    std::vector<Vec3> points;
    std::vector<std::vector<Wedge>> wedges;  ///< For each point.
    std::vector<Face> faces;
    std::vector<float> patch_areas;
    float size = 0;  ///< The longest side of its bounding box.
};

/// Of the meshes that have only one level.
Surface surface_of(const Model& model);

/// A triangle of a new level. A corner is one of the mesh's own vertices, or else a new one.
struct Corner {
    static constexpr std::uint32_t kNew = UINT32_MAX;
    std::uint32_t index = kNew;
    Vertex vertex;
};

struct Triangle {
    int mesh = 0;
    std::array<Corner, 3> corners;
};

inline const Vertex& vertex_of(const Model& model, const Wedge& wedge) {
    return model.meshes[wedge.mesh].vertices[wedge.index];
}

inline int main_joint(const Vertex& vertex) {
    return vertex.joints[std::ranges::max_element(vertex.weights) - vertex.weights.begin()];
}

}  // namespace throng::lod
