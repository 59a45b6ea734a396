#include "ui/viewport/scenery_renderer.h"

namespace throng {

/// As prop.vert reads it.
struct PropVertex {
    Vec3 position;
    Vec3 normal;
    std::array<float, 2> uv{};
    Vec3 color;            ///< sRGB.
    float takes_tint = 0;  ///< 1 where the prop's colour multiplies it.
};

namespace {

Vec3 to_srgb(Vec3 linear) {
    const auto channel = [](float value) { return std::pow(saturate(value), 1 / 2.2F); };
    return {channel(linear.x), channel(linear.y), channel(linear.z)};
}

/// Whether the still pieces, or else the moving ones, cast the same shadows to within a distance.
bool same_pieces(const Scenery& a, const Scenery& b, bool moving, float within_m = 0) {
    return std::equal(a.pieces.begin(), a.pieces.end(), b.pieces.begin(), b.pieces.end(),
                      [&](const SceneryPiece& one, const SceneryPiece& other) {
                          return one.moves == other.moves &&
                                 (one.moves != moving || one.same_as(other, within_m));
                      });
}

/// Those that may be in view, in the order that paints the fewest pixels twice: the highest first.
std::vector<const SceneryPiece*> pieces_in_view(const Scenery& scenery, const Projection& projection) {
    std::vector<const SceneryPiece*> seen;
    for (const SceneryPiece& piece : scenery.pieces) {
        const Bounds& bounds = piece.form->bounds;
        if (projection.sees(piece.place * bounds.middle(),
                            length(scaled(bounds.size(), piece.place.size)) / 2)) {
            seen.push_back(&piece);
        }
    }
    const auto top_m = [](const SceneryPiece* piece) { return (piece->place * piece->form->bounds.high).y; };
    std::stable_sort(seen.begin(), seen.end(),
                     [&](const auto* a, const auto* b) { return top_m(a) > top_m(b); });
    return seen;
}

}  // namespace

/// The triangles of a model that share a texture.
struct SceneryRenderer::Surface {
    int texture = -1;
    QImage image;
    std::vector<PropVertex> vertices;
    std::vector<std::uint32_t> indices;

    static std::shared_ptr<const std::vector<Surface>> of(const Model& model) {
        std::map<int, Surface> by_texture;
        for (const Mesh& mesh : model.meshes) {
            const Material& material = model.materials[mesh.material];
            Surface& surface = by_texture[material.texture];
            for (const std::uint32_t index : mesh.levels.front()) {
                surface.indices.push_back(index + static_cast<std::uint32_t>(surface.vertices.size()));
            }
            const Vec3 color = to_srgb({material.color[0], material.color[1], material.color[2]});
            for (const Vertex& vertex : mesh.vertices) {
                surface.vertices.push_back(
                    {vertex.position, vertex.normal, vertex.uv, color, material.varied ? 1.0F : 0.0F});
            }
        }
        auto surfaces = std::make_shared<std::vector<Surface>>();
        for (auto& [texture, surface] : by_texture) {
            if (!surface.indices.empty()) {
                surface.texture = texture;
                surface.image = decode_picture(texture < 0 ? std::string() : model.textures[texture].encoded);
                surfaces->push_back(std::move(surface));
            }
        }
        return surfaces;
    }
};

/// A model as Qt Quick 3D holds it.
struct SceneryRenderer::Stock {
    Stock(std::shared_ptr<const PropForm> its_form, std::shared_ptr<const std::vector<Surface>> its_surfaces,
          bool imported)
        : form(std::move(its_form)), surfaces(std::move(its_surfaces)) {
        for (const Surface& surface : *surfaces) {
            Batch& batch = *batches.emplace_back(std::make_unique<Batch>());
            batch.geometry =
                geometries.emplace_back(make_geometry<PropVertex>(surface.vertices, surface.indices)).get();
            batch.texture = textures.emplace_back(make_texture(surface.image)).get();
            batch.textured = surface.texture >= 0;
            batch.two_sided = imported;
        }
    }

    std::shared_ptr<const PropForm> form;
    std::shared_ptr<const std::vector<Surface>> surfaces;
    std::vector<std::unique_ptr<QQuick3DTextureData>> textures;
    std::vector<std::unique_ptr<QQuick3DGeometry>> geometries;
    std::vector<std::unique_ptr<Batch>> batches;
};

SceneryRenderer::SceneryRenderer(QObject* owner) : QObject(owner) {
    shade_texture_.setFormat(QQuick3DTextureData::RGBA8);
    show_shade(shade_);
}

SceneryRenderer::~SceneryRenderer() = default;

void SceneryRenderer::draw(const Scenery& scenery, const Projection& projection, bool wait_for_shade) {
    stock_up(scenery);
    draw_calls_ = 0;
    triangles_ = 0;
    const std::vector<const SceneryPiece*> seen = pieces_in_view(scenery, projection);
    for (const auto& stock : stocks_) {
        add_pieces(*stock, seen);
    }
    cast_shade(scenery, wait_for_shade);
    if (const QVector2D size(scenery.floor_size.x, scenery.floor_size.z);
        size != floor_size_ || scenery.rain != rain_) {
        floor_size_ = size;
        rain_ = scenery.rain;
        Q_EMIT changed();
    }
}

void SceneryRenderer::add_pieces(Stock& stock, std::span<const SceneryPiece* const> pieces) {
    for (const SceneryPiece* piece : pieces) {
        if (piece->form != stock.form) {
            continue;
        }
        const PropPlace& place = piece->place;
        const Vec3 x = place.rotation * (kLeft * place.size.x);
        const Vec3 y = place.rotation * (kUp * place.size.y);
        const Vec3 z = place.rotation * (kForward * place.size.z);
        const Vec3 color = to_srgb(piece->colour);
        for (std::size_t index = 0; index < stock.batches.size(); ++index) {
            stock.batches[index]->add({{x.x, y.x, z.x, place.position.x},
                                       {x.y, y.y, z.y, place.position.y},
                                       {x.z, y.z, z.z, place.position.z},
                                       {1, 1, 1, 1},
                                       {color.x, color.y, color.z, 0}});
            triangles_ += std::ssize((*stock.surfaces)[index].indices) / 3;
        }
    }
    for (const auto& batch : stock.batches) {
        batch->publish();
        draw_calls_ += batch->empty() ? 0 : 1;
    }
}

void SceneryRenderer::stock_up(const Scenery& scenery) {
    // Every built-in shape is kept ready, as a change of stock has the Stage make all its props anew.
    std::vector<std::shared_ptr<const PropForm>> wanted;
    const auto want = [&](const std::shared_ptr<const PropForm>& form) {
        if (std::find(wanted.begin(), wanted.end(), form) == wanted.end()) {
            wanted.push_back(form);
        }
    };
    for (int shape = 0;
         shape < static_cast<int>(Shape::model) && !(scenery.pieces.empty() && stocks_.empty()); ++shape) {
        want(built_in_form(static_cast<Shape>(shape)));
    }
    const std::size_t built_in = wanted.size();
    for (const SceneryPiece& piece : scenery.pieces) {
        want(piece.form);
    }
    const auto holds_form = [](const auto& stock, const auto& form) { return stock->form == form; };
    if (std::equal(stocks_.begin(), stocks_.end(), wanted.begin(), wanted.end(), holds_form)) {
        return;
    }
    // Qt loses a geometry that passes from one of the Stage's models to another.
    const auto before = std::exchange(stocks_, {});
    for (const auto& form : wanted) {
        const auto known = std::find_if(before.begin(), before.end(),
                                        [&](const auto& stock) { return holds_form(stock, form); });
        stocks_.push_back(std::make_unique<Stock>(
            form, known == before.end() ? Surface::of(*form->model) : (*known)->surfaces,
            stocks_.size() >= built_in));
    }
    Q_EMIT batchesChanged();
}

void SceneryRenderer::cast_shade(const Scenery& scenery, bool wait) {
    const bool still_holds = scenery.floor_size == shaded_.floor_size && same_pieces(scenery, shaded_, false);
    // The whole map is uploaded for any change, so a prop must first move by what the map can show.
    if (shading_ || (still_holds && same_pieces(scenery, shaded_, true, wait ? 0 : shade_->cell_m()))) {
        return;
    }
    shaded_ = scenery;
    const auto work = [scenery, known = still_holds ? still_shade_ : nullptr] {
        const Shade still = known ? known : std::make_shared<ShadeMap>(scenery);
        return std::pair<Shade, Shade>(still, std::make_shared<ShadeMap>(still->with_moving(scenery)));
    };
    const auto take = [this](const std::pair<Shade, Shade>& made) {
        shading_ = false;
        still_shade_ = made.first;
        show_shade(made.second);
    };
    if (wait) {
        take(work());
    } else {
        shading_ = true;
        background_.run(work, take);
    }
}

void SceneryRenderer::show_shade(Shade shade) {
    shade_ = std::move(shade);
    shade_texture_.setSize({shade_->width(), shade_->height()});
    shade_texture_.setTextureData(bytes_of(shade_->texels()));
    Q_EMIT shadeChanged();
}

QVector4D SceneryRenderer::shade_frame() const {
    return {shade_->origin().x, shade_->origin().z,
            1 / (static_cast<float>(shade_->width()) * shade_->cell_m()),
            1 / (static_cast<float>(shade_->height()) * shade_->cell_m())};
}

QVariantList SceneryRenderer::batches() const {
    QVariantList list;
    for (const auto& stock : stocks_) {
        for (const auto& batch : stock->batches) {
            list.push_back(QVariant::fromValue(batch.get()));
        }
    }
    return list;
}

}  // namespace throng
