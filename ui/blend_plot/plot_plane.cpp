#include "ui/blend_plot/plot_plane.h"

namespace throng {
namespace {

// Shares of an axis' range.
constexpr float kMargin = 0.1F;
constexpr float kThickness = 1.0F / 16;

constexpr float kStillMetresASecond = 0.05F;

using Corners = std::vector<BlendPoint>;

float thickness_of(const BlendAxis& axis) {
    return kThickness * (axis.high - axis.low);
}

std::pair<float, float> padded(const BlendAxis& axis) {
    const float margin = kMargin * (axis.high - axis.low);
    return {axis.low - (axis.kind == AxisKind::speed ? margin / 2 : margin), axis.high + margin};
}

/// Points whose hull is the part of the corners' hull where an axis has this value.
Corners cut_at(const Corners& corners, int axis, float value, float thickness) {
    Corners kept;
    for (const BlendPoint& corner : corners) {
        if (std::abs(corner[axis] - value) <= thickness) {
            kept.push_back(corner);
        }
        for (const BlendPoint& other : corners) {
            if (corner[axis] < value - thickness && other[axis] > value + thickness) {
                const float share = (value - corner[axis]) / (other[axis] - corner[axis]);
                std::transform(corner.begin(), corner.end(), other.begin(), kept.emplace_back().begin(),
                               [share](float from, float to) { return mix(from, to, share); });
            }
        }
    }
    return kept;
}

/// Andrew's monotone chain, of at least two points.
QPolygonF convex_hull(QPolygonF points) {
    std::sort(points.begin(), points.end(),
              [](QPointF a, QPointF b) { return std::pair(a.x(), a.y()) < std::pair(b.x(), b.y()); });
    const auto turns_left = [](QPointF a, QPointF b) { return a.x() * b.y() > a.y() * b.x(); };
    QPolygonF hull;
    for (int side = 0; side < 2; ++side) {
        const qsizetype start = hull.size();
        for (const QPointF point : points) {
            while (hull.size() >= start + 2 &&
                   !turns_left(hull.back() - hull[hull.size() - 2], point - hull.back())) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

QPolygonF cut_simplex(const PlotPlane& plane, const BlendIsland& island, const std::vector<int>& simplex) {
    Corners corners;
    for (const int corner : simplex) {
        corners.push_back(island.places[corner]);
    }
    for (int axis = 0; axis < std::ssize(plane.axes); ++axis) {
        const bool wraps = plane.axes[axis].kind == AxisKind::direction;
        if (axis != plane.across && axis != plane.up && !(wraps && island.gait == GaitKind::standing)) {
            const float value = plane.cursor[axis];
            corners =
                cut_at(corners, axis,
                       wraps ? island.direction + std::remainder(value - island.direction, 360.0F) : value,
                       thickness_of(plane.axes[axis]));
        }
    }
    QPolygonF points;
    for (const BlendPoint& corner : corners) {
        points.push_back(plane.flatten(corner));
    }
    return points.size() < 2 ? QPolygonF() : convex_hull(points);
}

}  // namespace

float within(const BlendAxis& axis, float value) {
    if (axis.kind == AxisKind::direction) {
        return std::clamp(value, -180.0F, 180.0F);
    }
    return axis.kind == AxisKind::speed && axis.low >= 0 ? std::max(value, 0.0F) : value;
}

QPointF PlotPlane::flatten(const BlendPoint& point) const {
    return {point[across], up < 0 ? 0 : point[up]};
}

BlendPoint PlotPlane::moved_to(BlendPoint point, QPointF place) const {
    for (const auto& [axis, value] : {std::pair(across, place.x()), std::pair(up, place.y())}) {
        if (axis >= 0) {
            const AxisKind kind = axes[axis].kind;
            const double steps = kind == AxisKind::turn || kind == AxisKind::direction ? 1 : 100;
            point[axis] = within(axes[axis], static_cast<float>(std::round(value * steps) / steps));
        }
    }
    return point;
}

QRectF PlotPlane::range() const {
    const auto [left, right] = padded(axes[across]);
    const auto [low, high] = up < 0 ? std::pair(-1.0F, 1.0F) : padded(axes[up]);
    return {left, low, right - left, high - low};
}

bool PlotPlane::holds(const BlendPoint& point) const {
    const int speed = find_axis(axes, AxisKind::speed);
    const bool still = speed >= 0 && std::abs(point[speed]) < kStillMetresASecond;
    for (int axis = 0; axis < std::ssize(axes); ++axis) {
        float apart = point[axis] - cursor[axis];
        if (axes[axis].kind == AxisKind::direction) {
            apart = still ? 0 : std::remainder(apart, 360.0F);
        }
        if (axis != across && axis != up && std::abs(apart) > thickness_of(axes[axis])) {
            return false;
        }
    }
    return true;
}

QList<QPolygonF> PlotPlane::cut(const BlendSpace& space) const {
    // What goes past a half turn comes in again from the other side.
    BlendPoint whole_turn{};
    if (const int direction = find_axis(axes, AxisKind::direction); direction >= 0) {
        whole_turn[direction] = 360;
    }
    const QPointF lap = flatten(whole_turn);
    QList<QPolygonF> shapes;
    for (const BlendIsland& island : space.islands()) {
        for (const std::vector<int>& simplex : island.mesh.simplices()) {
            const QPolygonF shape = cut_simplex(*this, island, simplex);
            if (!shape.isEmpty()) {
                shapes << shape;
                if (!lap.isNull()) {
                    shapes << shape.translated(lap) << shape.translated(-lap);
                }
            }
        }
    }
    return shapes;
}

BlendSlice PlotPlane::grid(int columns, int rows) const {
    BlendSlice slice{cursor, cursor, across, up, columns, up < 0 ? 1 : rows};
    for (const int axis : {across, up}) {
        if (axis >= 0) {
            const auto [low, high] = padded(axes[axis]);
            slice.low[axis] = within(axes[axis], low);
            slice.high[axis] = within(axes[axis], high);
        }
    }
    return slice;
}

}  // namespace throng
