#include "engine/crowd/physics/prop_colliders.h"

namespace throng {
namespace {

constexpr float kThinnestProp = 0.01F;

/// The furthest points in directions spread over the sphere, which bound the cost of a detailed model.
std::vector<Vec3> outermost_points(const std::vector<Vec3>& points) {
    constexpr int kDirections = 96;
    constexpr float kGoldenAngle = 2.399963F;
    std::vector<Vec3> outermost;
    for (int index = 0; index < kDirections; ++index) {
        const float up = 1 - (2 * static_cast<float>(index) + 1) / kDirections;
        const Vec3 way = at_height(
            heading_direction(kGoldenAngle * static_cast<float>(index)) * std::sqrt(1 - square(up)), up);
        const Vec3 furthest = *std::max_element(points.begin(), points.end(),
                                                [way](Vec3 a, Vec3 b) { return dot(a, way) < dot(b, way); });
        if (std::find(outermost.begin(), outermost.end(), furthest) == outermost.end()) {
            outermost.push_back(furthest);
        }
    }
    return outermost;
}

/// Puts the body's origin in the middle of the pieces' bounds.
PropCollider centred_hulls(std::vector<std::vector<Vec3>> hulls) {
    Vec3 low = hulls.front().front();
    Vec3 high = low;
    for (const std::vector<Vec3>& hull : hulls) {
        for (const Vec3 corner : hull) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y), std::max(high.z, corner.z)};
        }
    }
    const Vec3 middle = mix(low, high, 0.5F);
    for (std::vector<Vec3>& hull : hulls) {
        for (Vec3& corner : hull) {
            corner -= middle;
        }
    }
    return {{Collider::Kind::hulls, high - middle, std::move(hulls)}, middle};
}

std::optional<PropCollider> model_collider(const Prop& prop, Vec3 size, const PropModels& models) {
    const std::shared_ptr<const Model> model = prop_model(prop, models);
    std::vector<Vec3> corners;
    for (std::size_t index = 0; model && index < model->meshes.size(); ++index) {
        const Mesh& mesh = model->meshes[index];
        for (const std::uint32_t corner : mesh.levels.front()) {
            corners.push_back(scaled(mesh.vertices[corner].position, size));
        }
    }
    if (corners.size() < 3) {
        return std::nullopt;
    }
    if (prop.mass_kg > 0) {
        return centred_hulls({outermost_points(corners)});
    }
    return PropCollider{{.kind = Collider::Kind::mesh, .mesh = std::move(corners)}, {}};
}

}  // namespace

std::optional<PropCollider> prop_collider(const Prop& prop, const PropModels& models) {
    Vec3 size = prop.mass_kg > 0 || prop.keys.empty() ? prop.place.size : prop.keys.front().place.size;
    if (prop.shape == Shape::model) {
        return model_collider(prop, size, models);
    }
    size = {std::max(size.x, kThinnestProp), std::max(size.y, kThinnestProp),
            std::max(size.z, kThinnestProp)};
    const auto whole = [&](Collider::Kind kind) {
        return PropCollider{{kind, size / 2}, kUp * (size.y / 2)};
    };
    if (prop.shape == Shape::box) {
        return whole(Collider::Kind::box);
    }
    if (prop.shape == Shape::cylinder && size.x == size.z) {
        return whole(Collider::Kind::cylinder);
    }
    if (prop.shape == Shape::sphere && size.x == size.z && size.x == size.y) {
        return whole(Collider::Kind::sphere);
    }
    std::vector<std::vector<Vec3>> hulls = prop_hulls(prop.shape, stair_steps(size.y));
    for (std::vector<Vec3>& hull : hulls) {
        for (Vec3& corner : hull) {
            corner = scaled(corner, size);
        }
    }
    return centred_hulls(std::move(hulls));
}

}  // namespace throng
