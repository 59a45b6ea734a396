#pragma once

#include <QColor>
#include <QVariantMap>

#include <functional>
#include <map>
#include <set>

#include "engine/behaviour/behaviour_report.h"
#include "ui/graph/graph_scene.h"

class QPainter;

namespace throng {

/// The theme's colours, by their names there.
struct CanvasColors {
    QColor field, raised, control, border, text, muted, faint, accent, good, warning, error;
    std::vector<QColor> categories;
    std::vector<QColor> data_types;  ///< In the order of `DataType`.

    static CanvasColors from(const QVariantMap& theme);
};

/// What a node or a link does for the agent that is shown, rounded to what can be seen.
struct LiveMark {
    float weight = 0;
    Numbers value{};
    bool has_value = false;  ///< The rest is for the nodes of behaviour trees.
    NodeStatus status = NodeStatus::idle;
    QString reason;  ///< For a failure.
    bool has_breakpoint = false;
    bool operator==(const LiveMark&) const = default;
};

/// One picture of the canvas.
struct CanvasPicture {
    const GraphScene& scene;
    const CanvasColors& colors;
    const std::set<Id>& selection;
    const std::map<Id, LiveMark>& live;
    QRectF view;  ///< The part of the scene that shows.
    qreal zoom = 1;
    SceneHit hovered;
    Id lifted;  ///< A link that is being taken off its input.
    /// While a link is dragged: whether it may end at a box's port, or with -1 at the box itself.
    std::function<bool(int box, int port)> accepts;
    QPolygonF dragged_link;
    bool dragged_is_arrow = false;
    bool dragged_is_branch = false;
    bool refused = false;
    QRectF rubber_band;
};

/// Only what shows is drawn, and detail is left out as the zoom falls.
void paint_graph(QPainter& painter, const CanvasPicture& picture);

/// `to_map` takes the scene into `frame`, which is in the painter's own pixels.
void paint_minimap(QPainter& painter, const CanvasPicture& picture, const QRectF& frame,
                   const QTransform& to_map);

}  // namespace throng
