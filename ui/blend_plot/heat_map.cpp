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
    // After an edit the old picture stays until the new one is made, so that the change can be seen.
    const PlotPlane& plane = plot_->plane();
    const std::tuple shown(plot_->node_id(), plane.across, plane.up,
                           plot_->ready() ? plane.moved_to(plane.cursor, {}) : BlendPoint());
    if (std::exchange(plane_, shown) != shown || !plot_->ready()) {
        cells_.clear();
        first_cells_.clear();
    }
    update();
}

void HeatMap::update() {
    if (stale_ && measure_ != NoMeasure && plot_ != nullptr && plot_->ready()) {
        stale_ = false;
        busy_ = true;
        const BlendSlice grid = plot_->plane().grid(kColumns, kRows);
        const QRectF range(plot_->plane().flatten(grid.low), plot_->plane().flatten(grid.high));
        background_.drop_waiting();
        background_.run(
            [space = plot_->space(), grid, cancellation = cancellation_] {
                return heat_map(*space, grid, *cancellation);
            },
            [this, grid, range, cancellation = cancellation_](const std::vector<BlendQuality>& cells) {
                if (!cancellation->requested()) {
                    grid_ = grid;
                    range_ = range;
                    cells_ = cells;
                    first_cells_ = first_cells_.empty() ? cells : first_cells_;
                    busy_ = false;
                    paint();
                }
            });
    }
    paint();
}

float HeatMap::value_of(const BlendQuality& cell) const {
    return measure_ == FootSlide ? cell.slide_m_s : cell.control_error;
}

qreal HeatMap::mean_of(const std::vector<BlendQuality>& cells) const {
    qreal sum = 0;
    for (const BlendQuality& cell : cells) {
        sum += value_of(cell);
    }
    return cells.empty() ? -1 : sum / static_cast<qreal>(cells.size());
}

void HeatMap::paint() {
    QImage image;
    if (!cells_.empty() && measure_ != NoMeasure) {
        image = QImage(grid_.columns, grid_.rows, QImage::Format_ARGB32);
        for (int index = 0; index < std::ssize(cells_); ++index) {
            const float heat = 2 * saturate(value_of(cells_[index]) / static_cast<float>(worst_));
            image.setPixelColor(index % grid_.columns, grid_.rows - 1 - index / grid_.columns,
                                heat < 1 ? between(cool_, warm_, heat) : between(warm_, hot_, heat - 1));
        }
    }
    image_ = image;
    mean_ = mean_of(cells_);
    first_mean_ = mean_of(first_cells_);
    Q_EMIT changed();
}

}  // namespace throng
