#include "ui/viewport/batch.h"

namespace throng {

void Instances::add(const InstanceTableEntry& entry) {
    added_.append(reinterpret_cast<const char*>(&entry), sizeof(entry));
}

void Instances::publish() {
    const bool was_empty = empty();
    shown_ = std::exchange(added_, {});
    added_.reserve(shown_.size());
    if (!empty()) {
        markDirty();
    }
    if (empty() != was_empty) {
        Q_EMIT emptyChanged();
    }
}

QByteArray Instances::getInstanceBuffer(int* count) {
    if (count != nullptr) {
        *count = static_cast<int>(shown_.size() / sizeof(InstanceTableEntry));
    }
    return shown_;
}

QImage decode_picture(const std::string& encoded) {
    constexpr int kLargestTexture = 2048;
    QImage image = QImage::fromData(QByteArrayView(encoded));
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_RGBA8888);
        image.fill(Qt::white);
    }
    const QSize size = image.size().boundedTo({kLargestTexture, kLargestTexture});
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_RGBA8888);
}

std::unique_ptr<QQuick3DTextureData> make_texture(const QImage& image) {
    auto texture = std::make_unique<QQuick3DTextureData>();
    texture->setFormat(QQuick3DTextureData::RGBA8);
    texture->setSize(image.size());
    texture->setTextureData({reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()});
    return texture;
}

}  // namespace throng
