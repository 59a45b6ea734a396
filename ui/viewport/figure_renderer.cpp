#include "ui/viewport/figure_renderer.h"

#include <cstring>

#include "ui/viewport/tints.h"

namespace throng {
namespace {

/// A bone as skinning.glsl reads it: two texels.
struct BoneTexels {
    Transform transform;
    float unused = 0;
};

constexpr int kTexelBytes = 16;
constexpr int kPoseColumns = 2048;   // As in skinning.glsl.
constexpr int kMostPoseRows = 4096;  // Any desktop GPU takes this. Figures that do not fit become specks.
constexpr qsizetype kPoseRowBytes = qsizetype{kPoseColumns} * kTexelBytes;
constexpr float kSmallestShadedPx = 16;
constexpr int kBoneBytes = 2 * kTexelBytes;
static_assert(sizeof(BoneTexels) == kBoneBytes);

std::unique_ptr<QQuick3DGeometry> skinned_geometry(const BodyPiece& piece) {
    using Attribute = QQuick3DGeometry::Attribute;
    auto geometry = make_geometry(piece.vertices, piece.indices);
    geometry->addAttribute(Attribute::TangentSemantic, offsetof(BodyVertex, girth), Attribute::F32Type);
    geometry->addAttribute(Attribute::JointSemantic, offsetof(BodyVertex, bones), Attribute::I32Type);
    geometry->addAttribute(Attribute::WeightSemantic, offsetof(BodyVertex, weights), Attribute::F32Type);
    return geometry;
}

/// A white one, then the character's.
std::vector<QImage> images_of(const Character& character) {
    std::vector<QImage> images{decode_picture({})};
    if (character.model) {
        for (const Texture& texture : character.model->textures) {
            images.push_back(decode_picture(texture.encoded));
        }
    }
    return images;
}

Transform skinning_of(const SceneFigure& figure, const SkinBone& bone) {
    if (!figure.skin.empty()) {
        return figure.skin[bone.joint];
    }
    return figure.pose[bone.joint] * Transform{bone.unbind.rotation, bone.unbind.position * figure.scale};
}

QVector4D channels_of(Rgba color) {
    return QVector4D(qRed(color), qGreen(color), qBlue(color), qAlpha(color)) / 255;
}

Decal blob_under(const SceneFigure& figure, bool casts_shadow) {
    const Rig& rig = figure.body->character.rig;
    const Vec3 middle = at_height(on_ground(figure.pelvis()), figure.elevation);
    Decal blob{middle, middle, 0.23F * figure.body->size_m, with_alpha(0, casts_shadow ? 0.2F : 0.42F)};
    blob.softness = 0.95F;
    if (rig.legs.size() >= 2) {
        // It stretches with the stride, which ties the feet to the ground.
        const auto under = [&](const Leg& leg) {
            const Vec3 foot = figure.to_world() * figure.pose[leg.ankle].position;
            return mix(middle, at_height(on_ground(foot), figure.elevation), 0.7F);
        };
        blob.from = under(rig.legs.front());
        blob.to = under(rig.legs.back());
    }
    return blob;
}

/// Legs and a trunk, as two strokes that face the eye.
std::array<Decal, 2> speck_of(const SceneFigure& figure, const Projection& projection) {
    const DrawnBody& body = *figure.body;
    const float height_m = figure.height_m();
    const auto at = [&](float share) { return figure.base() + kUp * (share * height_m); };
    const Vec3 normal = normalized(projection.eye() - at(0));
    // A stroke thinner than a pixel would vanish.
    const float radius_m = std::max(0.1F * height_m, 0.9F / projection.pixels_per_metre(at(0)));
    const auto plain =
        qRgb(qRound(body.color[0] * 220), qRound(body.color[1] * 220), qRound(body.color[2] * 220));
    const auto tints = body.varied ? tints_of(figure.look) : std::array{plain, plain, plain};
    return {{{at(0.08F), at(0.5F), 0.75F * radius_m, tints[1], normal},
             {at(0.58F), at(0.85F), radius_m, tints[0], normal}}};
}

}  // namespace

/// A body as Qt Quick 3D holds it.
struct FigureRenderer::Outfit {
    Outfit(DrawnBody made, std::vector<QImage> decoded) : body(std::move(made)), images(std::move(decoded)) {
        for (const QImage& image : images) {
            textures.push_back(make_texture(image));
        }
        for (const BodyPiece& piece : body.pieces) {
            geometries.push_back(skinned_geometry(piece));
            for (const bool shadow : {false, true}) {
                Batch& batch = *batches.emplace_back(std::make_unique<Batch>());
                batch.geometry = geometries.back().get();
                batch.texture = textures[piece.texture + 1].get();
                batch.textured = piece.texture >= 0;
                batch.two_sided = piece.two_sided;
                batch.shadow = shadow;
            }
        }
    }

    DrawnBody body;
    std::vector<QImage> images;
    std::vector<std::unique_ptr<QQuick3DTextureData>> textures;
    std::vector<std::unique_ptr<QQuick3DGeometry>> geometries;
    std::vector<std::unique_ptr<Batch>> batches;  ///< For each piece: its own, then its shadow's.
};

FigureRenderer::FigureRenderer(QObject* owner) : QObject(owner) {
    poses_.setFormat(QQuick3DTextureData::RGBA32F);
    decals_.setHasTransparency(true);
    upload_poses();
}

FigureRenderer::~FigureRenderer() = default;

void FigureRenderer::set_characters(std::span<const Character* const> characters) {
    const auto fits = [](const auto& outfit, const Character* character) {
        return same_body(outfit->body.character, *character);
    };
    if (!std::equal(outfits_.begin(), outfits_.end(), characters.begin(), characters.end(), fits)) {
        // The Stage makes all its models anew, and Qt loses a geometry that passes from one to another.
        const auto before = std::exchange(outfits_, {});
        for (const Character* character : characters) {
            const auto known = std::find_if(before.begin(), before.end(),
                                            [&](const auto& outfit) { return fits(outfit, character); });
            outfits_.push_back(known == before.end()
                                   ? std::make_unique<Outfit>(make_body(*character), images_of(*character))
                                   : std::make_unique<Outfit>((*known)->body, (*known)->images));
        }
        Q_EMIT batchesChanged();
    }
    for (std::size_t index = 0; index < characters.size(); ++index) {
        outfits_[index]->body.character = *characters[index];
    }
}

const DrawnBody& FigureRenderer::body(int character) const {
    return outfits_[character]->body;
}

QVariantList FigureRenderer::batches() const {
    QVariantList list;
    for (const auto& outfit : outfits_) {
        for (const auto& batch : outfit->batches) {
            list.push_back(QVariant::fromValue(batch.get()));
        }
    }
    return list;
}

FrameCosts FigureRenderer::draw(std::span<const SceneFigure> figures, std::span<const Patch> patches,
                                const Decals& decals, const Projection& projection, const Quality& quality) {
    counts_ = {};
    for (const Patch& patch : patches) {
        add_patch(patch);
    }
    std::vector<const SceneFigure*> specks;
    for (const Sighting& sighting : chooser_.choose(figures, projection, quality)) {
        const SceneFigure& figure = figures[sighting.figure];
        const auto bytes = std::ssize(figure.body->bones) * kBoneBytes + kBoneBytes;
        if (sighting.level == kSpeck || texels_.size() + bytes > kMostPoseRows * kPoseRowBytes) {
            specks.push_back(&figure);
            continue;
        }
        // A cast shadow lies on the level ground, so those who stand on a prop have only a blob.
        const bool casts_shadow = quality.cast_shadows && !figure.on_prop;
        add_mesh(figure, sighting.level, casts_shadow);
        if (sighting.size_px > kSmallestShadedPx) {
            add_decal(blob_under(figure, casts_shadow));
        }
    }
    std::for_each(specks.rbegin(), specks.rend(), [&](const SceneFigure* figure) {
        for (const Decal& decal : speck_of(*figure, projection)) {
            add_decal(decal);
        }
    });
    for (const Decal& decal : decals) {
        add_decal(decal);
    }
    counts_.specks = static_cast<int>(specks.size());

    upload_poses();
    decals_.publish();
    counts_.draw_calls = decals_.empty() ? 1 : 2;  // With the backdrop.
    for (const auto& outfit : outfits_) {
        for (const auto& batch : outfit->batches) {
            batch->publish();
            counts_.draw_calls += batch->empty() ? 0 : 1;
        }
    }
    return counts_;
}

void FigureRenderer::add_mesh(const SceneFigure& figure, int level, bool casts_shadow) {
    const DrawnBody& body = *figure.body;
    const Vec2 forward = heading_direction(figure.placement.heading);
    const Vec2 place = figure.placement.position;
    const auto tints = tints_of(figure.look);
    const auto packed = [&](int tint) { return static_cast<float>(tints[tint] & 0xFFFFFFU); };
    const qsizetype first_texel = texels_.size() / kTexelBytes;
    const QQuick3DInstancing::InstanceTableEntry entry{
        {forward.z, 0, forward.x, place.x},
        {0, 1, 0, figure.elevation},
        {-forward.x, 0, forward.z, place.z},
        {1, 1, 1, 1},
        {static_cast<float>(first_texel), packed(0), packed(1), packed(2)}};

    // They take a bone's room, so that no bone is split between rows.
    const std::array<float, 8> traits{figure.scale, figure.build - 1, figure.sunlight, figure.colour};
    texels_.append(reinterpret_cast<const char*>(traits.data()), kBoneBytes);
    const std::span bones = std::span(body.bones).first(body.bones_needed[level]);
    texels_.resize(texels_.size() + std::ssize(bones) * kBoneBytes);
    char* out = texels_.data() + (first_texel + 2) * kTexelBytes;
    for (const SkinBone& bone : bones) {
        const BoneTexels texels{skinning_of(figure, bone)};
        std::memcpy(out, &texels, sizeof(texels));
        out += sizeof(texels);
    }

    Outfit& outfit = **std::find_if(outfits_.begin(), outfits_.end(),
                                    [&](const auto& candidate) { return &candidate->body == &body; });
    const int shadow_level = casts_shadow ? std::min(level + 1, body.level_count() - 1) : -1;
    for (std::size_t index = 0; index < body.pieces.size(); ++index) {
        const BodyPiece& piece = body.pieces[index];
        for (const int shadow : {0, 1}) {
            if (piece.level == (shadow == 1 ? shadow_level : level) &&
                (piece.part.empty() || shows_part(body.character, piece.part, figure.look))) {
                outfit.batches[2 * index + shadow]->add(entry);
                counts_.triangles += std::ssize(piece.indices) / 3;
            }
        }
    }
    ++counts_.meshes;
    counts_.bones += static_cast<int>(bones.size());
}

void FigureRenderer::add_decal(const Decal& decal) {
    const Vec3 span = decal.to - decal.from;
    const Vec3 in_plane = span - decal.normal * dot(span, decal.normal);
    const Vec3 any_way = normalized(cross(decal.normal, kLeft), kForward);
    const Vec3 along = length(in_plane) > 1e-4F ? normalized(in_plane) : any_way;
    const Vec3 x = along * (length(in_plane) / 2 + decal.radius_m);
    const Vec3 y = cross(decal.normal, along) * decal.radius_m;
    const Vec3 middle = mix(decal.from, decal.to, 0.5F);
    decals_.add({{x.x, y.x, decal.normal.x, middle.x},
                 {x.y, y.y, decal.normal.y, middle.y},
                 {x.z, y.z, decal.normal.z, middle.z},
                 channels_of(decal.color),
                 {decal.outline, decal.softness, decal.in_front ? 1.0F : 0.0F, 0}});
}

void FigureRenderer::add_patch(const Patch& patch) {
    const auto& [a, b, c, d] = patch.corners;
    decals_.add({{a.x, b.x, c.x, d.x},
                 {a.y, b.y, c.y, d.y},
                 {a.z, b.z, c.z, d.z},
                 channels_of(patch.color),
                 {0, 0, 0, 1}});
}

void FigureRenderer::upload_poses() {
    // The texture keeps its size while the need wavers, since a new size means a new texture.
    const int needed = static_cast<int>(texels_.size() / kPoseRowBytes) + 1;
    int rows = poses_.size().height();
    if (rows < needed || rows > 2 * needed + 2) {
        rows = std::min(needed + needed / 4, kMostPoseRows);
        poses_.setSize({kPoseColumns, rows});
    }
    texels_.append(rows * kPoseRowBytes - texels_.size(), '\0');
    poses_.setTextureData(std::exchange(texels_, {}));
    texels_.reserve(rows * kPoseRowBytes);
}

}  // namespace throng
