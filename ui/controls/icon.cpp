#include "ui/controls/icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace throng {
namespace {

void draw(const QString& name, QPainter& painter, const QRectF& box) {
    QSvgRenderer(":/Throng/icons/" + name + ".svg").render(&painter, box);
}

}  // namespace

QImage icon_image(const QString& name, int pixels) {
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    draw(name, painter, image.rect());
    return image;
}

Icon::Icon(QQuickItem* parent) : QQuickPaintedItem(parent) {
    constexpr qreal kSize = 16;
    setImplicitSize(kSize, kSize);
    setAntialiasing(true);
    connect(this, &Icon::changed, this, [this] { update(); });
}

void Icon::paint(QPainter* painter) {
    if (name_.isEmpty()) {
        return;
    }
    draw(name_, *painter, boundingRect());
    painter->setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter->fillRect(boundingRect(), color_);
}

}  // namespace throng
