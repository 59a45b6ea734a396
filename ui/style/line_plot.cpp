#include "ui/style/line_plot.h"

#include <QPainter>

namespace throng {

LinePlot::LinePlot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &LinePlot::changed, this, [this] { update(); });
}

void LinePlot::paint(QPainter* painter) {
    const qreal half = height() / 2;
    const QTransform to_pixels =
        QTransform::fromTranslate(0, half).scale(width() / span_, (2 - half) / reach_);
    const QPolygonF line = to_pixels.map(line_.value<PlotLine>().points);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color_, thickness_, Qt::SolidLine, Qt::RoundCap));
    // Stroking one long, jagged path takes far longer than its pieces do.
    for (qsizetype point = 1; point < line.size(); ++point) {
        painter->drawLine(line[point - 1], line[point]);
    }
}

}  // namespace throng
