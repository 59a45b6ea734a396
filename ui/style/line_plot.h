#pragma once

#include <QColor>
#include <QPolygonF>
#include <QQuickPaintedItem>

namespace throng {

/// QML would take a bare list apart into an array.
struct PlotLine {
    QPolygonF points;
    bool operator==(const PlotLine&) const = default;
};

inline QVariant plot_line(const QPolygonF& points) {
    return QVariant::fromValue(PlotLine{points});
}

/// One open line, from x = 0 to `span` and from y = -`reach` to `reach`.
class LinePlot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// A `PlotLine`.
    Q_PROPERTY(QVariant line MEMBER line_ NOTIFY changed)
    Q_PROPERTY(qreal span MEMBER span_ NOTIFY changed)
    Q_PROPERTY(qreal reach MEMBER reach_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)
    Q_PROPERTY(qreal thickness MEMBER thickness_ NOTIFY changed)

public:
    explicit LinePlot(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QVariant line_;
    qreal span_ = 1;
    qreal reach_ = 1;
    QColor color_;
    qreal thickness_ = 1;
};

}  // namespace throng
