// The floor and the props as a view shows them at one moment.
#pragma once

#include <span>

#include "engine/crowd/scene/prop_shapes.h"

namespace throng {

struct Bounds {
    Vec3 low{1e9F, 1e9F, 1e9F};
    Vec3 high{-1e9F, -1e9F, -1e9F};

    bool empty() const { return low.x > high.x; }
    Vec3 middle() const { return mix(low, high, 0.5F); }
    Vec3 size() const { return high - low; }
    /// Bits 0, 1 and 2 choose the high end of x, y and z.
    Vec3 corner(int bits) const;
    void add(Vec3 point);
};

/// A model with what is known of it.
struct PropForm {
    explicit PropForm(std::shared_ptr<const Model> its_model);

    std::shared_ptr<const Model> model;
    Bounds bounds;
};

/// The same object each time. Stairs are drawn as a box for each step, so that any number take one call.
const std::shared_ptr<const PropForm>& built_in_form(Shape shape);

/// From a prop's own space to the world.
constexpr Vec3 operator*(const PropPlace& place, Vec3 point) {
    return place.position + place.rotation * scaled(point, place.size);
}

struct SceneryPiece {
    Id prop;
    std::shared_ptr<const PropForm> form;
    PropPlace place;
    Vec3 colour;
    bool bears = false;  ///< Things are put on it: it is no tree, roof or seat.
    bool moves = false;
    bool is_level = false;

    Bounds bounds() const;
    /// Whether it is of the same form, with no corner farther than a distance from the other's.
    bool same_as(const SceneryPiece& other, float within_m) const;
};

struct SceneryHit {
    Vec3 position;
    Vec3 normal;  ///< Towards where the ray came from.
    Id prop;
};

struct Scenery {
    Vec2 floor_size;
    std::vector<SceneryPiece> pieces;
    float rain = 0;  ///< From 0 to 1.

    /// Of the floor and all the props.
    Bounds bounds() const;
    /// The first prop that a ray meets.
    std::optional<SceneryHit> cast(Vec3 origin, Vec3 direction) const;
    /// Where something stands if it is put where a ray points: on top of what bears it, at the foot of a
    /// wall, or on the level ground. None in the sky.
    std::optional<Vec3> standing_place(Vec3 origin, Vec3 direction, std::span<const Id> ignored) const;
    /// The first thing that bears, straight below; or the level ground.
    Vec3 ground_below(Vec3 point, std::span<const Id> ignored) const;
};

struct Snapshot;

/// Makes each frame's scenery, and remembers what it has learnt of imported models.
class SceneryMaker {
public:
    /// The scene may be newer than the snapshot's, whose clock, rigid bodies and weather it is given.
    void make(const Scene& scene, const PropModels& models, const Snapshot& snapshot, Scenery& scenery);
    /// Null for a model that is missing.
    std::shared_ptr<const PropForm> form_of(const Prop& prop, const PropModels& models);

private:
    float rain_at(const Snapshot& snapshot);

    std::map<Id, std::shared_ptr<const PropForm>> imported_;
    std::int64_t tick_ = -1;
    bool raining_ = false;
    float rain_ = 0;
};

/// Where a prop of a scene is at a snapshot's tick.
PropPlace live_place(const Prop& prop, const Snapshot& snapshot);

}  // namespace throng
