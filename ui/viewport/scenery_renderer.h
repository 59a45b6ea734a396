// Feeds Stage.qml with the floor, the props and their shade. All the props of one shape are one draw call.
#pragma once

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include "ui/studio/background.h"
#include "ui/viewport/batch.h"
#include "ui/viewport/orbit_camera.h"
#include "ui/viewport/shade_map.h"

namespace throng {

class SceneryRenderer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view owns its renderer.")
    Q_PROPERTY(QVariantList batches READ batches NOTIFY batchesChanged)
    Q_PROPERTY(QVector2D floorSize MEMBER floor_size_ NOTIFY changed)
    Q_PROPERTY(float rain MEMBER rain_ NOTIFY changed)
    Q_PROPERTY(QVector3D sun READ sun CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* shade READ shade_texture CONSTANT)
    /// The map's origin, and one over its width and depth.
    Q_PROPERTY(QVector4D shadeFrame READ shade_frame NOTIFY shadeChanged)
    /// Its lowest height, its range of heights, and its cells' size.
    Q_PROPERTY(QVector3D shadeScale READ shade_scale NOTIFY shadeChanged)

public:
    explicit SceneryRenderer(QObject* owner);
    ~SceneryRenderer() override;

    /// Shade follows a frame or two later, unless it is waited for.
    void draw(const Scenery& scenery, const Projection& projection, bool wait_for_shade);
    const ShadeMap& shade() const { return *shade_; }
    bool shading() const { return shading_; }
    /// Of the last frame.
    int draw_calls() const { return draw_calls_; }
    std::int64_t triangles() const { return triangles_; }

    QVariantList batches() const;
    static QVector3D sun() { return {kSun.x, kSun.y, kSun.z}; }
    QQuick3DTextureData* shade_texture() { return &shade_texture_; }
    QVector4D shade_frame() const;
    QVector3D shade_scale() const { return {shade_->lowest_m(), shade_->range_m(), shade_->cell_m()}; }

Q_SIGNALS:
    void batchesChanged();
    void changed();
    void shadeChanged();

private:
    struct Surface;
    struct Stock;
    using Shade = std::shared_ptr<const ShadeMap>;

    void stock_up(const Scenery& scenery);
    void add_pieces(Stock& stock, std::span<const SceneryPiece* const> pieces);
    void cast_shade(const Scenery& scenery, bool wait);
    void show_shade(Shade shade);

    std::vector<std::unique_ptr<Stock>> stocks_;
    int draw_calls_ = 0;
    std::int64_t triangles_ = 0;
    QVector2D floor_size_;
    float rain_ = 0;
    Scenery shaded_;  ///< What the shade was last asked for.
    Shade still_shade_ = std::make_shared<ShadeMap>();
    Shade shade_ = still_shade_;
    bool shading_ = false;
    QQuick3DTextureData shade_texture_;
    Background background_;
};

}  // namespace throng
