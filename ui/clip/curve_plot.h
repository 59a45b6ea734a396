#pragma once

#include <QColor>
#include <QQuickPaintedItem>

#include "ui/clip/clip_player.h"

namespace throng {

/// The curves behind a lane of the timeline: a foot's height (filled) and speed (dotted), or the root's
/// speed.
class CurvePlot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::ClipPlayer* player MEMBER player_ NOTIFY playerChanged)
    /// -1 for the root.
    Q_PROPERTY(int lane MEMBER lane_ NOTIFY changed)
    /// The times at the left and right edges.
    Q_PROPERTY(qreal from MEMBER from_ NOTIFY changed)
    Q_PROPERTY(qreal to MEMBER to_ NOTIFY changed)
    /// The root's speed at the top edge.
    Q_PROPERTY(qreal ceiling MEMBER ceiling_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)
    Q_PROPERTY(QColor speedColor MEMBER speed_color_ NOTIFY changed)

public:
    explicit CurvePlot(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void playerChanged();
    void changed();

private:
    QPolygonF trace(const std::vector<float>& values, qreal top) const;
    void paint_filled(QPainter& painter, QPolygonF line) const;

    ClipPlayer* player_ = nullptr;
    int lane_ = -1;
    qreal from_ = 0;
    qreal to_ = 1;
    qreal ceiling_ = 1;
    QColor color_;
    QColor speed_color_;
};

}  // namespace throng
