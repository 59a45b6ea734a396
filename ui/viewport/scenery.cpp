#include "ui/viewport/scenery.h"

#include <QString>

#include "engine/crowd/scene/scene_queries.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/scene/levels.h"
#include "engine/workspace/snapshot.h"
#include "ui/viewport/figures.h"
#include "ui/viewport/view_marks.h"

namespace throng {
namespace {

constexpr float kLeastUprightness = 0.5F;  // Of a face that things stand on.

bool meets_sphere(Vec3 origin, Vec3 direction, const Bounds& bounds) {
    return length(cross(bounds.middle() - origin, normalized(direction))) <= length(bounds.size()) / 2;
}

/// Brings `nearest` closer if the ray meets the piece before `nearest_m`.
void cast_at(const SceneryPiece& piece, Vec3 origin, Vec3 direction, float& nearest_m,
             std::optional<SceneryHit>& nearest) {
    const PropPlace& place = piece.place;
    const Vec3 shrink{1 / place.size.x, 1 / place.size.y, 1 / place.size.z};
    const Vec3 from = scaled(inverse(place.rotation) * (origin - place.position), shrink);
    const Vec3 way = scaled(inverse(place.rotation) * direction, shrink);
    if (!meets_sphere(from, way, piece.form->bounds)) {
        return;
    }
    for (const Mesh& mesh : piece.form->model->meshes) {
        const std::vector<std::uint32_t>& indices = mesh.levels.front();
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            const auto at = [&](int corner) { return mesh.vertices[indices[first + corner]].position; };
            if (const float away_m = triangle_distance(from, way, at(0), at(1), at(2)); away_m < nearest_m) {
                const Vec3 normal =
                    normalized(cross(place * at(1) - place * at(0), place * at(2) - place * at(0)));
                nearest_m = away_m;
                nearest = {origin + direction * away_m, dot(normal, direction) > 0 ? -normal : normal,
                           piece.prop};
            }
        }
    }
}

std::optional<SceneryHit> cast_at_bearers(const Scenery& scenery, Vec3 origin, Vec3 direction,
                                          std::span<const Id> ignored) {
    std::optional<SceneryHit> nearest;
    float nearest_m = kRayMiss;
    for (const SceneryPiece& piece : scenery.pieces) {
        if (piece.bears && std::find(ignored.begin(), ignored.end(), piece.prop) == ignored.end()) {
            cast_at(piece, origin, direction, nearest_m, nearest);
        }
    }
    return nearest;
}

void add_steps(std::vector<SceneryPiece>& pieces, const SceneryPiece& stairs) {
    const int steps = stair_steps(stairs.place.size.y);
    const float share = 1 / static_cast<float>(steps);
    for (int step = 0; step < steps; ++step) {
        const float top = static_cast<float>(step + 1) * share;
        PropPlace& place = pieces.emplace_back(stairs).place;
        place.position = stairs.place * Vec3{0, 0, top - (1 + share) / 2};
        place.size = scaled(place.size, {1, top, share});
    }
}

bool is_raining(const Snapshot& snapshot) {
    if (!snapshot.scene || !snapshot.bundle->cast.venue) {
        return false;
    }
    const std::vector<Parameter>& parameters = snapshot.bundle->cast.venue->graph.parameters;
    for (std::size_t index = 0; index < std::min(parameters.size(), snapshot.scene->properties.size());
         ++index) {
        const Parameter& parameter = parameters[index];
        if (parameter.scope == ParameterScope::scene && parameter.type == DataType::flag &&
            QString::fromStdString(parameter.name).toLower() == "rain") {
            return snapshot.scene->properties[index][0] != 0;
        }
    }
    return false;
}

}  // namespace

Vec3 Bounds::corner(int bits) const {
    return {(bits & 1) != 0 ? high.x : low.x, (bits & 2) != 0 ? high.y : low.y,
            (bits & 4) != 0 ? high.z : low.z};
}

void Bounds::add(Vec3 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
}

PropForm::PropForm(std::shared_ptr<const Model> its_model) : model(std::move(its_model)) {
    for (const Mesh& mesh : model->meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            bounds.add(vertex.position);
        }
    }
    if (bounds.empty()) {
        bounds.add({});
    }
}

const std::shared_ptr<const PropForm>& built_in_form(Shape shape) {
    static const auto forms = [] {
        std::array<std::shared_ptr<const PropForm>, static_cast<int>(Shape::model)> made;
        for (std::size_t index = 0; index < made.size(); ++index) {
            made[index] =
                std::make_shared<PropForm>(std::make_shared<Model>(prop_model(static_cast<Shape>(index))));
        }
        return made;
    }();
    return forms.at(static_cast<int>(shape == Shape::stairs ? Shape::box : shape));
}

Bounds SceneryPiece::bounds() const {
    Bounds world;
    for (int corner = 0; corner < 8; ++corner) {
        world.add(place * form->bounds.corner(corner));
    }
    return world;
}

bool SceneryPiece::same_as(const SceneryPiece& other, float within_m) const {
    if (form != other.form || within_m == 0) {
        return form == other.form && place == other.place;
    }
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point = form->bounds.corner(corner);
        if (distance(place * point, other.place * point) > within_m) {
            return false;
        }
    }
    return true;
}

Bounds Scenery::bounds() const {
    Bounds all;
    if (floor_size.x > 0 && floor_size.z > 0) {
        all = {at_height(-floor_size / 2), at_height(floor_size / 2)};
    }
    for (const SceneryPiece& piece : pieces) {
        const Bounds own = piece.bounds();
        all.add(own.low);
        all.add(own.high);
    }
    return all;
}

std::optional<SceneryHit> Scenery::cast(Vec3 origin, Vec3 direction) const {
    std::optional<SceneryHit> nearest;
    float nearest_m = kRayMiss;
    for (const SceneryPiece& piece : pieces) {
        cast_at(piece, origin, direction, nearest_m, nearest);
    }
    return nearest;
}

std::optional<Vec3> Scenery::standing_place(Vec3 origin, Vec3 direction, std::span<const Id> ignored) const {
    constexpr float kOffTheWallM = 0.05F;
    const std::optional<SceneryHit> hit = cast_at_bearers(*this, origin, direction, ignored);
    if (!hit) {
        const std::optional<Vec3> level = meet_plane(origin, direction, {}, kUp);
        return level ? std::optional(at_height(on_ground(*level))) : std::nullopt;
    }
    return hit->normal.y > kLeastUprightness
               ? hit->position
               : ground_below(hit->position + hit->normal * kOffTheWallM, ignored);
}

Vec3 Scenery::ground_below(Vec3 point, std::span<const Id> ignored) const {
    const std::optional<SceneryHit> hit = cast_at_bearers(*this, point, -kUp, ignored);
    return hit ? hit->position : at_height(on_ground(point), std::min(point.y, 0.0F));
}

void SceneryMaker::make(const Scene& scene, const PropModels& models, const Snapshot& snapshot,
                        Scenery& scenery) {
    std::erase_if(imported_, [&](const auto& known) { return !models.contains(known.first); });
    scenery = {.floor_size = scene.floor_size, .rain = rain_at(snapshot)};
    for (const Prop& prop : scene.props) {
        SceneryPiece piece{prop.id, form_of(prop, models), live_place(prop, snapshot), prop.colour};
        piece.moves = prop.mass_kg > 0 || prop.keys.size() > 1;
        piece.bears = prop.shape != Shape::tree && prop.shape != Shape::shelter &&
                      prop.shape != Shape::bench && prop.shape != Shape::sphere;
        piece.is_level = prop.shape == Shape::model && piece.form &&
                         is_level_size(scaled(piece.form->bounds.size(), piece.place.size));
        if (prop.shape == Shape::stairs) {
            add_steps(scenery.pieces, piece);
        } else if (piece.form) {
            scenery.pieces.push_back(std::move(piece));
        }
    }
}

std::shared_ptr<const PropForm> SceneryMaker::form_of(const Prop& prop, const PropModels& models) {
    if (prop.shape != Shape::model) {
        return built_in_form(prop.shape);
    }
    const auto found = models.find(prop.model);
    if (found == models.end() || !found->second) {
        return nullptr;
    }
    std::shared_ptr<const PropForm>& form = imported_[prop.model];
    if (!form || form->model != found->second) {
        form = std::make_shared<PropForm>(found->second);
    }
    return form;
}

float SceneryMaker::rain_at(const Snapshot& snapshot) {
    constexpr float kOnsetS = 1.5F;
    const bool was_raining = std::exchange(raining_, is_raining(snapshot));
    const std::int64_t ticks = snapshot.tick - tick_;
    const float wanted = raining_ ? 1 : 0;
    // Weather sets in while the crowd runs, and is there at once after a pause or a jump in time.
    if (tick_ < 0 || ticks < 0 || (ticks == 0 && was_raining != raining_)) {
        rain_ = wanted;
    } else {
        const float most = static_cast<float>(ticks) * kTickSeconds / kOnsetS;
        rain_ += std::clamp(wanted - rain_, -most, most);
    }
    tick_ = snapshot.tick;
    return rain_;
}

PropPlace live_place(const Prop& prop, const Snapshot& snapshot) {
    const Venue* venue = snapshot.bundle->cast.venue.get();
    if (!snapshot.scene || venue == nullptr) {
        return place_at(prop, 0);
    }
    const std::vector<Prop>& running = venue->scene.props;
    for (std::size_t index = 0;
         prop.mass_kg > 0 && index < std::min(running.size(), snapshot.scene->props.size()); ++index) {
        if (running[index].id == prop.id && running[index].place == prop.place) {
            return snapshot.scene->props[index];
        }
    }
    return place_at(prop, snapshot.scene->time_s);
}

}  // namespace throng
