#include "engine/analysis/rig/place_shape.h"

namespace throng {
namespace {

constexpr float kSquareWithin = 0.05F;  ///< Radians from level or upright.
constexpr double kLeastSquareShare = 0.6;

}  // namespace

bool is_shaped_like_a_place(const Model& model) {
    Vec3 low{INFINITY, INFINITY, INFINITY};
    Vec3 high = -low;
    double area = 0;
    double square_area = 0;
    for (const Mesh& mesh : model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 at = vertex.position;
            low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
            high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
        }
        for (std::size_t first = 0; !mesh.levels.empty() && first + 2 < mesh.levels[0].size(); first += 3) {
            const auto corner = [&](std::size_t index) {
                return mesh.vertices[mesh.levels[0][first + index]].position;
            };
            const Vec3 normal = cross(corner(1) - corner(0), corner(2) - corner(0));
            const float size = length(normal);
            area += size;
            square_area +=
                std::min(std::abs(normal.y), length(on_ground(normal))) < kSquareWithin * size ? size : 0;
        }
    }
    const Vec3 extent = high - low;
    const float longer = std::max(extent.x, extent.z);
    const float shorter = std::min(extent.x, extent.z);
    const bool is_land = extent.y <= longer / 2 && shorter >= longer / 4;
    const bool is_built =
        square_area > kLeastSquareShare * area && extent.y <= 2.5F * longer && shorter >= extent.y / 3;
    return is_land || is_built;
}

}  // namespace throng
