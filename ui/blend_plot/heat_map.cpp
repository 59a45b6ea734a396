#include "ui/blend_plot/heat_map.h"

#include <QImage>

namespace throng {
namespace {

constexpr int kColumns = 28;
constexpr int kRows = 21;  // Odd, so that a row lies on going straight.

QColor between(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(mix(from.redF(), to.redF(), share), mix(from.greenF(), to.greenF(), share),
                            mix(from.blueF(), to.blueF(), share), mix(from.alphaF(), to.alphaF(), share));
}

}  // namespace

HeatMap::HeatMap(QObject* parent) : QObject(parent) {
    connect(this, &HeatMap::measureChanged, this, &HeatMap::update);
    connect(this, &HeatMap::settingsChanged, this, &HeatMap::paint);
}

void HeatMap::set_plot(BlendPlotModel* plot) {
    if (plot_ == nullptr && plot != nullptr) {
        plot_ = plot;
        connect(plot, &BlendPlotModel::simplicesChanged, this, &HeatMap::start_over);
        start_over();
        Q_EMIT plotChanged();
    }
}

void HeatMap::start_over() {
    std::exchange(cancellation_, std::make_shared<Cancellation>())->request();
    stale_ = true;
    busy_ = false;
    cells_.clear();
    update();
}

void HeatMap::update() {
    if (stale_ && measure_ != NoMeasure && plot_ != nullptr && plot_->ready()) {
        stale_ = false;
        busy_ = true;
        grid_ = plot_->plane().grid(kColumns, kRows);
        range_ = QRectF(plot_->plane().flatten(grid_.low), plot_->plane().flatten(grid_.high));
        background_.drop_waiting();
        background_.run([space = plot_->space(), grid = grid_,
                         cancellation = cancellation_] { return heat_map(*space, grid, *cancellation); },
                        [this, cancellation = cancellation_](const std::vector<BlendQuality>& cells) {
                            if (!cancellation->requested()) {
                                cells_ = cells;
                                busy_ = false;
                                paint();
                            }
                        });
    }
    paint();
}

void HeatMap::paint() {
    QImage image;
    if (!cells_.empty() && measure_ != NoMeasure) {
        image = QImage(grid_.columns, grid_.rows, QImage::Format_ARGB32);
        for (int index = 0; index < std::ssize(cells_); ++index) {
            const float value = measure_ == FootSlide ? cells_[index].slide_m_s : cells_[index].control_error;
            const float heat = 2 * saturate(value / static_cast<float>(worst_));
            image.setPixelColor(index % grid_.columns, grid_.rows - 1 - index / grid_.columns,
                                heat < 1 ? between(cool_, warm_, heat) : between(warm_, hot_, heat - 1));
        }
    }
    image_ = image;
    Q_EMIT changed();
}

}  // namespace throng
