#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace throng {

/// Shows an image that a view model holds.
class Picture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER image_ NOTIFY changed)

public:
    explicit Picture(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QVariant image_;
};

}  // namespace throng
