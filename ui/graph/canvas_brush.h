#pragma once

#include <QPainter>

#include "ui/graph/graph_painter.h"

namespace throng {

inline constexpr qreal kNodeRadius = 6;
inline constexpr qreal kPortRadius = 4.5;
inline constexpr qreal kDetailZoom = 0.45;  ///< Below it, ports' and transitions' labels go.

QColor faded(QColor color, qreal opacity);
QColor blended(const QColor& base, const QColor& tint, float share);

/// The strokes that every kind of graph is drawn with, in the scene's pixels.
class CanvasBrush {
public:
    CanvasBrush(QPainter& painter, const CanvasPicture& picture);

protected:
    bool is_selected(Id id) const { return picture_.selection.contains(id); }
    const LiveMark* live(Id id) const;
    QColor severity_color(Severity severity) const;
    QColor tint_of(const NodeBox& box) const;
    /// Lines a pixel wide are far quicker to draw.
    QPen pen(const QColor& color, qreal width) const { return {color, width * zoom_ <= 1 ? 0 : width}; }

    void shape(const QRectF& rect, const QBrush& fill, const QPen& outline, qreal radius = kNodeRadius);
    void dot(QPointF centre, qreal radius, const QBrush& fill, const QPen& outline = Qt::NoPen);
    void words(const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment across = Qt::AlignLeft);
    /// A ring round a node that is selected, or at which the dragged link may end.
    void halo(int index, bool may_invite, qreal radius);
    /// Returns whether the dragged link cannot end there.
    bool port_dot(int index, int port);
    void badge(const NodeBox& box);

    QPainter& painter_;
    const CanvasPicture& picture_;
    const CanvasColors& colors_;
    qreal zoom_;
    QFont title_font_;
    QFont small_font_ = canvas_font(kLabelPixels);
};

/// A node of a behaviour tree, with its status.
void paint_tree_node(const CanvasBrush& brush, int index);

}  // namespace throng
