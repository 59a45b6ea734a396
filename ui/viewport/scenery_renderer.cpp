#include "ui/viewport/scenery_renderer.h"

#include "engine/core/random.h"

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

bool same_pieces(const Scenery& a, const Scenery& b, bool moving) {
    return std::equal(a.pieces.begin(), a.pieces.end(), b.pieces.begin(), b.pieces.end(),
                      [&](const SceneryPiece& one, const SceneryPiece& other) {
                          return one.moves == other.moves && (one.moves != moving || one.same_as(other));
                      });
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
    for (const auto& stock : stocks_) {
        for (const SceneryPiece& piece : scenery.pieces) {
            const PropPlace& place = piece.place;
            const Bounds& bounds = piece.form->bounds;
            if (piece.form != stock->form ||
                !projection.sees(place * bounds.middle(), length(scaled(bounds.size(), place.size)) / 2)) {
                continue;
            }
            const Vec3 x = place.rotation * (kLeft * place.size.x);
            const Vec3 y = place.rotation * (kUp * place.size.y);
            const Vec3 z = place.rotation * (kForward * place.size.z);
            const Vec3 color = to_srgb(piece.colour);
            for (const auto& batch : stock->batches) {
                batch->add({{x.x, y.x, z.x, place.position.x},
                            {x.y, y.y, z.y, place.position.y},
                            {x.z, y.z, z.z, place.position.z},
                            {1, 1, 1, 1},
                            {color.x, color.y, color.z, 0}});
            }
        }
        for (const auto& batch : stock->batches) {
            batch->publish();
        }
    }
    cast_shade(scenery, wait_for_shade);
    if (const QVector2D size(scenery.floor_size.x, scenery.floor_size.z);
        size != floor_size_ || scenery.rain != rain_) {
        floor_size_ = size;
        rain_ = scenery.rain;
        Q_EMIT changed();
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
    if (shading_ || (still_holds && same_pieces(scenery, shaded_, true))) {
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

int SceneryRenderer::draw_calls() const {
    const QVariantList all = batches();
    return static_cast<int>(std::count_if(
        all.begin(), all.end(), [](const QVariant& batch) { return !batch.value<Batch*>()->empty(); }));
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

void add_rain(Decals& decals, const Scenery& scenery, const ShadeMap& shade, const OrbitCamera& camera,
              const Projection& projection, double time_s) {
    constexpr float kMostDrops = 900;
    constexpr Rgba kRainColor = 0xFFE4ECF7;
    // The drops fill a box that repeats through the world, so that they stay put as the camera pans.
    const float side_m = std::exp2(std::round(std::log2(std::clamp(camera.distance_m, 10.0F, 60.0F))));
    const Vec3 middle = camera.eye() + camera.forward() * (0.6F * side_m);
    const auto near_middle = [&](float share, float centre) {
        return centre + std::remainder(share * side_m - centre, side_m);
    };
    const Vec3 fall = -normalized(mix(kSun, kUp, 0.7F));
    Random random(1);
    for (int drop = 0; drop < static_cast<int>(kMostDrops * scenery.rain); ++drop) {
        const Vec3 start{random.uniform(), random.uniform(), random.uniform()};
        const auto share = [&](float from, float way) {
            return static_cast<float>(std::fmod(from + way * time_s * 0.6, 1.0));
        };
        const Vec3 head{near_middle(share(start.x, fall.x), middle.x),
                        near_middle(share(start.y, fall.y), middle.y),
                        near_middle(share(start.z, fall.z), middle.z)};
        if (head.y > 0 && projection.depth(head) > 0.1F * side_m && projection.sees(head, 0) &&
            shade.sunlight_at(head) > 0.5F) {
            decals.push_back({head - fall * (0.022F * side_m), head, 0.6F / projection.pixels_per_metre(head),
                              with_alpha(kRainColor, 0.42F), normalized(camera.eye() - head)});
        }
    }
}

}  // namespace throng
