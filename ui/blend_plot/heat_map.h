#pragma once

#include <QColor>
#include <QPointer>

#include "ui/blend_plot/blend_plot_model.h"

namespace throng {

/// A picture of how well a plot's plane plays. It is measured off the GUI thread, and follows the plot.
class HeatMap : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::BlendPlotModel* plot READ plot WRITE set_plot NOTIFY plotChanged)
    /// A `Measure`.
    Q_PROPERTY(int measure MEMBER measure_ NOTIFY measureChanged)
    /// The value that gets the hottest colour: metres a second, or a share.
    Q_PROPERTY(qreal worst MEMBER worst_ NOTIFY settingsChanged)
    /// The colours of 0, of half of `worst`, and of `worst`.
    Q_PROPERTY(QColor coolColor MEMBER cool_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor warmColor MEMBER warm_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor hotColor MEMBER hot_ NOTIFY settingsChanged)
    /// For a Picture, which is to cover `range` of the plot.
    Q_PROPERTY(QVariant image MEMBER image_ NOTIFY changed)
    Q_PROPERTY(QRectF range MEMBER range_ NOTIFY changed)
    /// Of the measure over the plane, and of that when the plane was first measured. -1 until then.
    Q_PROPERTY(qreal mean MEMBER mean_ NOTIFY changed)
    Q_PROPERTY(qreal firstMean MEMBER first_mean_ NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER busy_ NOTIFY changed)

public:
    enum Measure { NoMeasure, FootSlide, ControlError };
    Q_ENUM(Measure)

    explicit HeatMap(QObject* parent = nullptr);
    ~HeatMap() override { cancellation_->request(); }

    BlendPlotModel* plot() const { return plot_; }
    void set_plot(BlendPlotModel* plot);

Q_SIGNALS:
    void plotChanged();
    void measureChanged();
    void settingsChanged();
    void changed();

private:
    void start_over();
    void update();
    void paint();
    float value_of(const BlendQuality& cell) const;
    qreal mean_of(const std::vector<BlendQuality>& cells) const;

    QPointer<BlendPlotModel> plot_;
    int measure_ = NoMeasure;
    qreal worst_ = 1;
    QColor cool_;
    QColor warm_;
    QColor hot_;
    QVariant image_;
    QRectF range_;
    qreal mean_ = -1;
    qreal first_mean_ = -1;
    bool busy_ = false;

    bool stale_ = true;
    std::tuple<int, int, int, BlendPoint>
        plane_;  ///< The node, the plotted axes, and the place on the others.
    BlendSlice grid_;
    std::vector<BlendQuality> cells_;
    std::vector<BlendQuality> first_cells_;
    std::shared_ptr<Cancellation> cancellation_ = std::make_shared<Cancellation>();
    Background background_;
};

}  // namespace throng
