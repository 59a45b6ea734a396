#include "engine/analysis/level_of_detail/simplify.h"

#include <meshoptimizer.h>

namespace throng::lod {
namespace {

/// How far the surface may move, as a share of the model's size. Thin limbs vanish beyond it.
constexpr float kTolerance = 0.014F;

/// Numbers that lie evenly in a cube about the origin.
Vec3 scatter(std::uint32_t number) {
    const auto part = [number](std::uint32_t factor) {
        return static_cast<float>((number * factor) >> 16) / 32768 - 1;
    };
    return {part(0xD1B54A33U), part(0xABC98389U), part(0x8CB92BA7U)};
}

/// The points as the simplifier sees them. It would weld again those that were kept apart, so each moves by
/// a hair. It knows nothing of skinning, so each joint pulls its skin aside a little: that gives a straight
/// leg a kink at the knee, and keeps vertices there to bend with.
std::vector<Vec3> disguised_points(const Model& model, const Surface& surface) {
    std::vector<Vec3> points;
    for (std::uint32_t point = 0; point < surface.points.size(); ++point) {
        const Vertex& vertex = vertex_of(model, surface.wedges[point].front());
        Vec3 shift = scatter(point) * 1e-5F;
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            shift += scatter(vertex.joints[slot]) * (0.5F * kTolerance * vertex.weights[slot]);
        }
        points.push_back(vertex.position - surface.points.front() + shift * surface.size);
    }
    return points;
}

/// The wedge of a patch that best suits a face, if the point has one.
const Wedge* wedge_in(const Model& model, std::span<const Wedge> wedges, std::uint32_t patch, Vec3 facing) {
    const Wedge* best = nullptr;
    for (const Wedge& wedge : wedges) {
        if (wedge.patch == patch && (best == nullptr || dot(vertex_of(model, wedge).normal, facing) >
                                                            dot(vertex_of(model, *best).normal, facing))) {
            best = &wedge;
        }
    }
    return best;
}

/// The patch whose look a triangle takes: one that holds many of its corners, and is not a small trimming.
Wedge home_of(const Surface& surface, std::span<const std::uint32_t> points, float area) {
    Wedge home = surface.wedges[points.front()].front();
    float best = 0;
    for (const std::uint32_t point : points) {
        for (const Wedge& wedge : surface.wedges[point]) {
            const auto held = std::ranges::count_if(points, [&](std::uint32_t other) {
                return std::ranges::count(surface.wedges[other], wedge.patch, &Wedge::patch) > 0;
            });
            const float patch_area = surface.patch_areas[wedge.patch];
            const float score = square(static_cast<float>(held)) * patch_area / (patch_area + 3 * area);
            if (score > best) {
                best = score;
                home = wedge;
            }
        }
    }
    return home;
}

Triangle dress(const Model& model, const Surface& surface, std::span<const std::uint32_t> points) {
    const Vec3 first = surface.points[points[0]];
    const Vec3 across = cross(surface.points[points[1]] - first, surface.points[points[2]] - first);
    const Wedge home = home_of(surface, points, length(across) / 2);
    Triangle triangle{home.mesh};
    for (std::size_t slot = 0; slot < points.size(); ++slot) {
        const std::vector<Wedge>& wedges = surface.wedges[points[slot]];
        const Wedge* own = wedge_in(model, wedges, home.patch, across);
        Corner& corner = triangle.corners[slot];
        corner.vertex = vertex_of(model, own != nullptr ? *own : wedges.front());
        // A triangle that reached across a seam would show all of the texture that lies between.
        if (own == nullptr) {
            corner.vertex.uv = vertex_of(model, home).uv;
        }
        if (dot(corner.vertex.normal, normalized(across)) < 0.3F) {
            corner.vertex.normal = normalized(across);
        } else if (own != nullptr) {
            corner.index = own->index;
        }
    }
    return triangle;
}

}  // namespace

std::vector<Triangle> simplified(const Model& model, const Surface& surface, std::size_t budget) {
    const std::vector<Vec3> points = disguised_points(model, surface);
    std::vector<std::uint32_t> indices;
    for (const Face& face : surface.faces) {
        indices.insert(indices.end(), face.points.begin(), face.points.end());
    }
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &points.front().x,
                                    points.size(), sizeof(Vec3), 3 * budget, kTolerance, 0, nullptr));
    std::vector<Triangle> triangles;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        triangles.push_back(dress(model, surface, std::span(indices).subspan(first, 3)));
    }
    return triangles;
}

}  // namespace throng::lod
