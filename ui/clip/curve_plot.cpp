#include "ui/clip/curve_plot.h"

#include <QPainter>

#include "ui/clip/clip_preview.h"

namespace throng {
namespace {

// The least that a lane spans, so that a still foot's noise is not blown up to look like steps.
constexpr float kLeastHeightMetres = 0.1F;
constexpr float kLeastSpeedMetresASecond = 1;

/// All the feet share one scale.
float top_of(const ClipPreview& preview, std::vector<float> FootCurves::*curve, float least) {
    for (const FootCurves& foot : preview.feet) {
        for (const float value : foot.*curve) {
            least = std::max(least, value);
        }
    }
    return least;
}

}  // namespace

CurvePlot::CurvePlot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &CurvePlot::changed, this, [this] { update(); });
    connect(this, &CurvePlot::playerChanged, this, [this] {
        if (player_ != nullptr) {
            connect(player_, &ClipPlayer::previewChanged, this, &CurvePlot::changed);
        }
    });
}

QPolygonF CurvePlot::trace(const std::vector<float>& values, qreal top) const {
    const int first = std::max(qFloor(from_ * kTickHz), 0);
    const int last = std::min(qCeil(to_ * kTickHz), static_cast<int>(values.size()) - 1);
    // No more points than pixels, however long the take.
    const int stride = std::max(qFloor((last - first) / width()), 1);
    QPolygonF line;
    for (int index = first; index <= last; index += stride) {
        const qreal share = std::clamp(values[index] / top, 0.0, 1.0);
        line.push_back({(index * qreal{kTickSeconds} - from_) / (to_ - from_) * width(),
                        1 + (1 - share) * (height() - 2)});
    }
    return line;
}

void CurvePlot::paint_filled(QPainter& painter, QPolygonF line) const {
    if (line.isEmpty()) {
        return;
    }
    painter.setPen(QPen(color_, 1));
    painter.drawPolyline(line);
    line << QPointF(line.back().x(), height()) << QPointF(line.front().x(), height());
    QColor fill = color_;
    fill.setAlphaF(0.14F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(line);
}

void CurvePlot::paint(QPainter* painter) {
    const ClipPreview* preview = player_ != nullptr ? player_->preview() : nullptr;
    if (preview == nullptr || to_ <= from_ || width() < 1 || lane_ >= std::ssize(preview->feet)) {
        return;
    }
    if (lane_ < 0) {
        paint_filled(*painter, trace(preview->root_speed_m_s, ceiling_));
        return;
    }
    const FootCurves& foot = preview->feet[lane_];
    painter->setPen(QPen(speed_color_, 1, Qt::DotLine));
    painter->drawPolyline(
        trace(foot.speed_m_s, top_of(*preview, &FootCurves::speed_m_s, kLeastSpeedMetresASecond)));
    paint_filled(*painter, trace(foot.height_m, top_of(*preview, &FootCurves::height_m, kLeastHeightMetres)));
}

}  // namespace throng
