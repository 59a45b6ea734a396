#include "engine/bake/blend_space/triangulation.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include "engine/core/random.h"

extern "C" {
#include <libqhull_r/libqhull_r.h>
}

namespace throng {
namespace {

using Point = SimplexMesh::Point;

/// Far below the square of the tolerance, so that it hides no point, and far above rounding.
constexpr double kTieBreak = 1e-5;
/// A side of the lifted hull that stands steeper than this covers no room.
constexpr double kLeastSlope = 1e-4;

double size_of(const Point& vector) {
    return std::sqrt(dot(vector, vector));
}

/// Unit axes, at right angles, of the flat through the first point that holds the others.
std::vector<Point> span_of(std::span<const Point> points) {
    std::vector<Point> axes;
    while (axes.size() < kMaxBlendAxes) {
        Point farthest{};
        for (const Point& point : points) {
            const Point rest = orthogonal_part(add_scaled(point, points.front(), -1), axes);
            farthest = size_of(rest) > size_of(farthest) ? rest : farthest;
        }
        if (size_of(farthest) < 2 * kMeshTolerance) {
            break;
        }
        axes.push_back(add_scaled({}, farthest, 1 / size_of(farthest)));
    }
    return axes;
}

/// The lower sides of the convex hull of points that end in a height. Empty if Qhull gives up.
std::vector<std::vector<int>> lower_hull(std::vector<double> coordinates, int dimensions) {
    const int count = static_cast<int>(coordinates.size()) / dimensions;
    const auto state = std::make_unique<qhT>();
    qhT* qh = state.get();
    qh_zero(qh, stderr);
    std::string options = "qhull Qt Pp";
    std::vector<std::vector<int>> sides;
    if (qh_new_qhull(qh, dimensions, count, coordinates.data(), False, options.data(), nullptr, stderr) ==
        0) {
        for (const facetT* facet = qh->facet_list; facet->next != nullptr; facet = facet->next) {
            if (facet->normal[dimensions - 1] < -kLeastSlope) {
                std::vector<int>& side = sides.emplace_back();
                for (int corner = 0; corner < dimensions; ++corner) {
                    side.push_back(
                        qh_pointid(qh, static_cast<const vertexT*>(facet->vertices->e[corner].p)->point));
                }
                std::sort(side.begin(), side.end());
            }
        }
    }
    qh_freeqhull(qh, False);
    int blocks_left = 0;
    int bytes_left = 0;
    qh_memfreeshort(qh, &blocks_left, &bytes_left);
    std::sort(sides.begin(), sides.end());
    return sides;
}

/// Delaunay simplices are the lower hull of the points lifted onto a paraboloid. Qhull's own way of cutting
/// up ties can leave cracks in three dimensions and more, so the heights are shaken until there are none.
std::vector<std::vector<int>> delaunay(std::span<const Point> points, std::span<const int> used,
                                       std::span<const Point> axes) {
    const auto share = 1 / static_cast<double>(used.size());
    Point middle{};
    for (const int index : used) {
        middle = add_scaled(middle, points[index], share);
    }
    std::vector<double> lifted;
    double highest = 0;
    for (const int index : used) {
        const Point offset = add_scaled(points[index], middle, -1);
        for (const Point& axis : axes) {
            lifted.push_back(dot(offset, axis));
        }
        lifted.push_back(dot(offset, offset) + kTieBreak * Random(1, index).uniform());
        highest = std::max(highest, lifted.back());
    }
    // A lid makes the hull solid, however few the points are.
    lifted.resize(lifted.size() + axes.size());
    lifted.push_back(highest + 1);

    std::vector<std::vector<int>> simplices =
        lower_hull(std::move(lifted), static_cast<int>(axes.size()) + 1);
    for (std::vector<int>& simplex : simplices) {
        for (int& corner : simplex) {
            corner = used[corner];
        }
    }
    return simplices;
}

}  // namespace

SimplexMesh triangulate(std::span<const Point> points) {
    for (std::vector<Point> axes = span_of(points); !axes.empty(); axes.pop_back()) {
        std::vector<Point> flat;
        std::vector<int> used;
        for (const Point& point : points) {
            flat.push_back(
                add_scaled(point, orthogonal_part(add_scaled(point, points.front(), -1), axes), -1));
            const auto is_twin = [&](int other) {
                return size_of(add_scaled(flat[other], flat.back(), -1)) < kMeshTolerance;
            };
            if (std::none_of(used.begin(), used.end(), is_twin)) {
                used.push_back(static_cast<int>(flat.size()) - 1);
            }
        }
        if (used.size() > axes.size()) {
            if (auto simplices = delaunay(flat, used, axes); !simplices.empty()) {
                return {flat, std::move(simplices)};
            }
        }
    }
    return {points, {{0}}};
}

}  // namespace throng
