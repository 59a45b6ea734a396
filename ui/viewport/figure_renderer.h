// Feeds Stage.qml. Figures are drawn by instanced skinning: their bones go into one texture, and each
// piece of a body is one draw call, however many figures wear it.
#pragma once

#include <memory>

#include "ui/viewport/batch.h"
#include "ui/viewport/decals.h"
#include "ui/viewport/figures.h"
#include "ui/viewport/frame_costs.h"

namespace throng {

class FigureRenderer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view owns its renderer.")
    Q_PROPERTY(QVariantList batches READ batches NOTIFY batchesChanged)
    Q_PROPERTY(QQuick3DTextureData* poses READ poses CONSTANT)
    Q_PROPERTY(throng::Instances* decals READ decals CONSTANT)

public:
    explicit FigureRenderer(QObject* owner);
    ~FigureRenderer() override;

    /// Makes a body for each character. Those that look as they did are kept.
    void set_characters(std::span<const Character* const> characters);
    const DrawnBody& body(int character) const;

    /// The figures' bodies are this renderer's. `patches` go under the figures' shadows, and `decals` over
    /// them. The costs are without a time.
    FrameCosts draw(std::span<const SceneFigure> figures, std::span<const Patch> patches,
                    const Decals& decals, const Projection& projection, const Quality& quality);

    QVariantList batches() const;
    QQuick3DTextureData* poses() { return &poses_; }
    Instances* decals() { return &decals_; }

Q_SIGNALS:
    void batchesChanged();

private:
    struct Outfit;

    void add_mesh(const SceneFigure& figure, int level, bool casts_shadow);
    void add_decal(const Decal& decal);
    void add_patch(const Patch& patch);
    void upload_poses();

    std::vector<std::unique_ptr<Outfit>> outfits_;
    DetailChooser chooser_;
    QByteArray texels_;
    QQuick3DTextureData poses_;
    Instances decals_;
    FrameCosts counts_;
};

}  // namespace throng
