#pragma once

#include <QColor>
#include <QPolygonF>
#include <QQuickPaintedItem>

namespace throng {

/// QML would take a bare list apart into an array.
struct InkShapes {
    QList<QPolygonF> polygons;
};

/// Draws many small shapes in one item. A shape of one point is a dot, and one of two a line.
class Ink : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// An `InkShapes`.
    Q_PROPERTY(QVariant shapes MEMBER shapes_ NOTIFY changed)
    /// What the item spans, in the shapes' units. Their y goes up.
    Q_PROPERTY(QRectF range MEMBER range_ NOTIFY changed)
    Q_PROPERTY(QColor lineColor MEMBER line_color_ NOTIFY changed)
    /// Shapes that overlap are filled once.
    Q_PROPERTY(QColor fillColor MEMBER fill_color_ NOTIFY changed)

public:
    explicit Ink(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QVariant shapes_;
    QRectF range_{0, 0, 1, 1};
    QColor line_color_;
    QColor fill_color_{Qt::transparent};
};

}  // namespace throng
