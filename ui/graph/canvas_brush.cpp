#include "ui/graph/canvas_brush.h"

#include <cmath>

namespace throng {
namespace {

constexpr qreal kSmallestText = 10;  ///< Pixels on the screen, which titles keep as the zoom falls.

}  // namespace

QColor faded(QColor color, qreal opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor blended(const QColor& base, const QColor& tint, float share) {
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                            std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

CanvasBrush::CanvasBrush(QPainter& painter, const CanvasPicture& picture)
    : painter_(painter),
      picture_(picture),
      colors_(picture.colors),
      zoom_(picture.zoom),
      title_font_(canvas_font(std::clamp(kSmallestText / zoom_, 13.0, 24.0), true)) {}

const LiveMark* CanvasBrush::live(Id id) const {
    const auto found = picture_.live.find(id);
    return found == picture_.live.end() ? nullptr : &found->second;
}

QColor CanvasBrush::severity_color(Severity severity) const {
    return severity == Severity::error     ? colors_.error
           : severity == Severity::warning ? colors_.warning
                                           : colors_.muted;
}

QColor CanvasBrush::tint_of(const NodeBox& box) const {
    return box.category < 0 || box.form == Form::frame
               ? colors_.muted
               : colors_.categories[box.category % colors_.categories.size()];
}

void CanvasBrush::shape(const QRectF& rect, const QBrush& fill, const QPen& outline, qreal radius) {
    painter_.setPen(outline);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(rect, radius, radius);
}

void CanvasBrush::dot(QPointF centre, qreal radius, const QBrush& fill, const QPen& outline) {
    painter_.setPen(outline);
    painter_.setBrush(fill);
    painter_.drawEllipse(centre, radius, radius);
}

void CanvasBrush::words(const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                        Qt::Alignment across) {
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(rect,
                      static_cast<int>(across | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                      QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
}

void CanvasBrush::halo(int index, bool may_invite, qreal radius) {
    const NodeBox& box = picture_.scene.boxes[index];
    if (is_selected(box.id) || (may_invite && picture_.accepts && picture_.accepts(index, -1))) {
        const bool is_full = is_selected(box.id) || picture_.hovered.id == box.id;
        shape(box.rect + QMarginsF(3, 3, 3, 3), Qt::NoBrush,
              pen(faded(colors_.accent, is_full ? 1 : 0.45), 2), radius + 3);
    }
}

bool CanvasBrush::port_dot(int index, int port) {
    const NodeBox& box = picture_.scene.boxes[index];
    const PortSpot& spot = box.ports[port];
    const QPointF place = box.place_of(port);
    const bool invites = picture_.accepts && picture_.accepts(index, port);
    const bool is_dim = picture_.accepts && !invites;
    const QColor color = faded(colors_.data_types[static_cast<int>(spot.port.type)], is_dim ? 0.3 : 1);
    if (invites || (picture_.hovered.id == box.id && picture_.hovered.port == port && !is_dim)) {
        dot(place, 2.2 * kPortRadius, faded(color, 0.35));
    }
    dot(place, kPortRadius, spot.link || invites ? color : colors_.raised, pen(color, 1.5));
    return is_dim;
}

void CanvasBrush::badge(const NodeBox& box) {
    if (!box.problem) {
        return;
    }
    const QPointF centre = box.rect.topRight() + QPointF(-4, 0);
    const qreal size = std::max(8.0, 6 / zoom_);
    dot(centre, size, severity_color(box.problem->severity), QPen(colors_.field, 2));
    words({centre - QPointF(size, size), centre + QPointF(size, size)},
          box.problem->severity == Severity::note ? "i" : "!", canvas_font(1.4 * size, true), colors_.field,
          Qt::AlignHCenter);
}

}  // namespace throng
