#pragma once

#include <array>
#include <span>
#include <vector>

namespace throng {

inline constexpr int kMaxBlendAxes = 4;

/// Simplices over points of up to kMaxBlendAxes dimensions, which give barycentric weights anywhere.
class SimplexMesh {
public:
    using Point = std::array<double, kMaxBlendAxes>;
    static constexpr int kMostCorners = kMaxBlendAxes + 1;

    struct Weights {
        int count = 0;
        std::array<int, kMostCorners> points{};
        std::array<double, kMostCorners> shares{};
    };

    SimplexMesh() = default;
    /// The simplices list indices of points. They have one size, and fill a convex shape without overlap,
    /// which may be flat: segments along a line, or a single point.
    SimplexMesh(std::span<const Point> points, std::vector<std::vector<int>> simplices);

    /// Those of the nearest point of the mesh: never negative, summing to 1, and continuous.
    Weights weights_at(const Point& point) const;
    const std::vector<Point>& points() const { return points_; }
    const std::vector<std::vector<int>>& simplices() const { return simplices_; }

private:
    /// A simplex, or a part of the hull down to a corner.
    struct Face {
        int edge_count = 0;
        std::array<int, kMostCorners> points{};
        Point origin{};
        std::array<Point, kMaxBlendAxes> edges{};
        std::array<Point, kMaxBlendAxes> duals{};  ///< The dot product with one gives its edge's share.
    };

    static Face make_face(std::span<const Point> points, const std::vector<int>& corners);
    static bool project(const Face& face, const Point& point, Weights& weights);

    std::vector<Point> points_;
    std::vector<std::vector<int>> simplices_;
    std::vector<Face> inside_;
    std::vector<Face> hull_;
};

inline double dot(const SimplexMesh::Point& a, const SimplexMesh::Point& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

/// `a + b * share`
inline SimplexMesh::Point add_scaled(const SimplexMesh::Point& a, const SimplexMesh::Point& b, double share) {
    return {a[0] + b[0] * share, a[1] + b[1] * share, a[2] + b[2] * share, a[3] + b[3] * share};
}

/// What is left of a vector without its parts along axes that are at right angles to each other.
SimplexMesh::Point orthogonal_part(SimplexMesh::Point vector, std::span<const SimplexMesh::Point> axes);

}  // namespace throng
