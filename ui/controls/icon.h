#pragma once

#include <QColor>
#include <QQuickPaintedItem>

namespace throng {

/// resources/icons/NAME.svg in its own colours.
QImage icon_image(const QString& name, int pixels);

/// resources/icons/NAME.svg in one colour, sharp at any scale.
class Icon : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)

public:
    explicit Icon(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QString name_;
    QColor color_;
};

}  // namespace throng
