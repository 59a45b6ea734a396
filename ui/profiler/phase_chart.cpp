#include "ui/profiler/phase_chart.h"

#include <QPainter>

namespace throng {

PhaseChart::PhaseChart(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &PhaseChart::changed, this, [this] {
        disconnect(on_samples_);
        if (profiler_ != nullptr) {
            on_samples_ = connect(profiler_, &Profiler::changed, this, [this] { update(); });
        }
        update();
    });
}

void PhaseChart::paint(QPainter* painter) {
    if (profiler_ == nullptr || colors_.isEmpty()) {
        return;
    }
    const std::deque<TickSample>& samples = profiler_->history().samples();
    const qreal step_px = width() / (TickHistory::kLength - 1);
    const qreal millisecond_px = height() / profiler_->ceiling_ms();
    QPolygonF top;
    for (auto age = std::ssize(samples) - 1; age >= 0; --age) {
        top.push_back({width() - step_px * static_cast<qreal>(age), height()});
    }
    painter->setPen(Qt::NoPen);
    for (std::size_t phase = 0; phase < kProfiledPhases; ++phase) {
        const QPolygonF bottom(QList<QPointF>(top.crbegin(), top.crend()));
        for (qsizetype index = 0; index < top.size(); ++index) {
            top[index].ry() -= samples[index].phase_ms[phase] * millisecond_px;
        }
        painter->setBrush(QColor(colors_[static_cast<qsizetype>(phase) % colors_.size()]));
        painter->drawPolygon(top + bottom);
    }
}

}  // namespace throng
