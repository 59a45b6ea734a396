// The pieces in which renderers hand their work to Qt Quick 3D.
#pragma once

#include <QtQml/qqmlregistration.h>
#include <QtQuick3D/qquick3dgeometry.h>
#include <QtQuick3D/qquick3dinstancing.h>
#include <QtQuick3D/qquick3dtexturedata.h>

#include <QImage>

#include <memory>
#include <vector>

namespace throng {

/// A table of instances that is filled anew for each frame.
class Instances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A renderer owns its instances.")
    Q_PROPERTY(bool empty READ empty NOTIFY emptyChanged)

public:
    void add(const InstanceTableEntry& entry);
    /// Shows what was added since the last call.
    void publish();
    bool empty() const { return shown_.isEmpty(); }

Q_SIGNALS:
    void emptyChanged();

protected:
    QByteArray getInstanceBuffer(int* count) override;

private:
    QByteArray added_;
    QByteArray shown_;
};

/// One draw call: a piece of a body or of a prop, or a shadow, with all that show it.
class Batch : public throng::Instances {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A renderer owns its batches.")
    Q_PROPERTY(QQuick3DGeometry* geometry MEMBER geometry CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* texture MEMBER texture CONSTANT)
    Q_PROPERTY(bool textured MEMBER textured CONSTANT)
    Q_PROPERTY(bool twoSided MEMBER two_sided CONSTANT)
    Q_PROPERTY(bool shadow MEMBER shadow CONSTANT)

public:
    QQuick3DGeometry* geometry = nullptr;
    QQuick3DTextureData* texture = nullptr;
    bool textured = false;
    bool two_sided = false;
    bool shadow = false;
};

template <typename T>
QByteArray bytes_of(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
}

/// Of vertices that have a `position`, a `normal`, a `uv`, and a `color` followed by a fourth number.
template <typename Corner>
std::unique_ptr<QQuick3DGeometry> make_geometry(const std::vector<Corner>& vertices,
                                                const std::vector<std::uint32_t>& indices) {
    using Attribute = QQuick3DGeometry::Attribute;
    auto geometry = std::make_unique<QQuick3DGeometry>();
    geometry->setVertexData(bytes_of(vertices));
    geometry->setIndexData(bytes_of(indices));
    geometry->setStride(sizeof(Corner));
    geometry->setBounds({-1, -1, -1}, {1, 1, 1});  // Unused: instances are culled before they get here.
    geometry->addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    geometry->addAttribute(Attribute::PositionSemantic, offsetof(Corner, position), Attribute::F32Type);
    geometry->addAttribute(Attribute::NormalSemantic, offsetof(Corner, normal), Attribute::F32Type);
    geometry->addAttribute(Attribute::TexCoordSemantic, offsetof(Corner, uv), Attribute::F32Type);
    geometry->addAttribute(Attribute::ColorSemantic, offsetof(Corner, color), Attribute::F32Type);
    return geometry;
}

/// A PNG or a JPEG, at most 2048 pixels a side. White where the bytes hold no picture.
QImage decode_picture(const std::string& encoded);
std::unique_ptr<QQuick3DTextureData> make_texture(const QImage& image);

}  // namespace throng
