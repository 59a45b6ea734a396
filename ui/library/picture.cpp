#include "ui/library/picture.h"

#include <QPainter>

namespace throng {

Picture::Picture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Picture::changed, this, [this] { update(); });
}

void Picture::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(boundingRect(), image_.value<QImage>());
}

}  // namespace throng
