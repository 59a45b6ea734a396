#pragma once

#include <QList>
#include <QPolygonF>
#include <QRectF>

#include "engine/bake/blend_space/blend_space_view.h"

namespace throng {

/// The plane of a blend space that the plot shows: two axes, through the cursor. Points on it are in the
/// axes' units, and y is 0 in a space of one axis.
struct PlotPlane {
    std::vector<BlendAxis> axes;
    int across = 0;
    int up = -1;  ///< -1 for none.
    BlendPoint cursor{};

    QPointF flatten(const BlendPoint& point) const;
    /// `point`, moved within the plane to a place, and rounded to what can be read.
    BlendPoint moved_to(BlendPoint point, QPointF place) const;
    /// The axes' ranges, with room all round.
    QRectF range() const;
    /// Whether a point lies in the plane, or nearly. What stands still belongs to every direction.
    bool holds(const BlendPoint& point) const;
    /// Where the plane cuts the space's simplices.
    QList<QPolygonF> cut(const BlendSpace& space) const;
    /// A grid over the range.
    BlendSlice grid(int columns, int rows) const;
};

/// The nearest value that an axis can have: no speed below the samples' 0, and no angle beyond a half turn.
float within(const BlendAxis& axis, float value);

}  // namespace throng
