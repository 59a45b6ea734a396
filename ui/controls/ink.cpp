#include "ui/controls/ink.h"

#include <QPainter>

namespace throng {
namespace {

constexpr qreal kDotRadius = 2;

}  // namespace

Ink::Ink(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Ink::changed, this, [this] { update(); });
}

void Ink::paint(QPainter* painter) {
    if (range_.isEmpty()) {
        return;
    }
    QTransform to_pixels = QTransform::fromScale(width() / range_.width(), -height() / range_.height());
    to_pixels.translate(-range_.left(), -range_.bottom());
    QList<QPolygonF> shapes = shapes_.value<InkShapes>().polygons;
    painter->setPen(Qt::NoPen);
    painter->setBrush(fill_color_);
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    for (QPolygonF& shape : shapes) {
        shape = to_pixels.map(shape);
        painter->drawPolygon(shape);
    }
    painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter->setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& shape : shapes) {
        if (shape.size() == 1) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(line_color_);
            painter->drawEllipse(shape.front(), kDotRadius, kDotRadius);
        } else {
            painter->setPen(QPen(line_color_, 1));
            painter->setBrush(Qt::NoBrush);
            painter->drawPolygon(shape);
        }
    }
}

}  // namespace throng
