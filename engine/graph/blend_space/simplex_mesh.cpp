#include "engine/graph/blend_space/simplex_mesh.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace throng {
namespace {

using Point = SimplexMesh::Point;

/// Closes the cracks that rounding leaves between simplices.
constexpr double kSlack = 1e-7;

/// The sides that only one simplex has, and all their parts.
std::set<std::vector<int>> hull_faces(const std::vector<std::vector<int>>& simplices) {
    std::map<std::vector<int>, int> uses;
    for (const std::vector<int>& simplex : simplices) {
        for (int left_out = 0; left_out < std::ssize(simplex); ++left_out) {
            std::vector<int> side = simplex;
            side.erase(side.begin() + left_out);
            std::sort(side.begin(), side.end());
            ++uses[side];
        }
    }
    std::set<std::vector<int>> faces;
    for (const auto& [side, count] : uses) {
        for (unsigned subset = 1; count == 1 && subset < 1U << side.size(); ++subset) {
            std::vector<int> face;
            for (std::size_t corner = 0; corner < side.size(); ++corner) {
                if ((subset >> corner & 1) != 0) {
                    face.push_back(side[corner]);
                }
            }
            faces.insert(std::move(face));
        }
    }
    return faces;
}

}  // namespace

Point orthogonal_part(Point vector, std::span<const Point> axes) {
    for (const Point& axis : axes) {
        vector = add_scaled(vector, axis, -dot(vector, axis) / dot(axis, axis));
    }
    return vector;
}

SimplexMesh::SimplexMesh(std::span<const Point> points, std::vector<std::vector<int>> simplices)
    : points_(points.begin(), points.end()), simplices_(std::move(simplices)) {
    for (const std::vector<int>& simplex : simplices_) {
        inside_.push_back(make_face(points, simplex));
    }
    for (const std::vector<int>& face : hull_faces(simplices_)) {
        hull_.push_back(make_face(points, face));
    }
}

SimplexMesh::Face SimplexMesh::make_face(std::span<const Point> points, const std::vector<int>& corners) {
    Face face{.edge_count = static_cast<int>(corners.size()) - 1, .origin = points[corners.front()]};
    std::copy(corners.begin(), corners.end(), face.points.begin());
    for (int edge = 0; edge < face.edge_count; ++edge) {
        face.edges[edge] = add_scaled(points[corners[edge + 1]], face.origin, -1);
    }
    for (int edge = 0; edge < face.edge_count; ++edge) {
        std::vector<Point> others;
        for (int other = 0; other < face.edge_count; ++other) {
            if (other != edge) {
                others.push_back(orthogonal_part(face.edges[other], others));
            }
        }
        const Point height = orthogonal_part(face.edges[edge], others);
        face.duals[edge] = add_scaled({}, height, 1 / dot(height, height));
    }
    return face;
}

/// False where the point's shadow on the face's plane misses the face.
bool SimplexMesh::project(const Face& face, const Point& point, Weights& weights) {
    const Point offset = add_scaled(point, face.origin, -1);
    weights.shares[0] = 1;
    for (int edge = 0; edge < face.edge_count; ++edge) {
        const double share = dot(offset, face.duals[edge]);
        if (share < -kSlack) {
            return false;
        }
        weights.shares[edge + 1] = std::max(share, 0.0);
        weights.shares[0] -= share;
    }
    if (weights.shares[0] < -kSlack) {
        return false;
    }
    weights.shares[0] = std::max(weights.shares[0], 0.0);
    weights.count = face.edge_count + 1;
    weights.points = face.points;
    return true;
}

SimplexMesh::Weights SimplexMesh::weights_at(const Point& point) const {
    Weights weights;
    for (const Face& face : inside_) {
        if (project(face, point, weights)) {
            return weights;
        }
    }
    Weights nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Face& face : hull_) {
        if (project(face, point, weights)) {
            Point miss = add_scaled(point, face.origin, -1);
            for (int edge = 0; edge < face.edge_count; ++edge) {
                miss = add_scaled(miss, face.edges[edge], -weights.shares[edge + 1]);
            }
            if (dot(miss, miss) < least) {
                least = dot(miss, miss);
                nearest = weights;
            }
        }
    }
    return nearest;
}

}  // namespace throng
