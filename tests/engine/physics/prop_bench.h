// Props and joints, set up as a designer would, in a world of their own.
#pragma once

#include <stdexcept>

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/physics/prop_bodies.h"
#include "engine/physics/bullet_physics.h"

namespace throng::test {

inline Value triple(float x, float y, float z) {
    return Numbers{x, y, z, 0};
}

/// The properties of a configurable joint. Motions that are not named are locked.
inline Properties configurable(Properties properties) {
    properties["kind"] = std::string("configurable");
    return properties;
}

inline const Value kFree = std::string("free");
inline const Value kLimited = std::string("limited");

class PropBench {
public:
    static constexpr float kHeight = 10;  ///< Well clear of the floor.

    /// A cube with its middle at the given place.
    Id add_cube(float mass_kg, Vec3 middle = kUp * kHeight, float side = 0.2F, Quat rotation = {}) {
        const Id id{++last_id_};
        venue.scene.props.push_back(
            {.id = id,
             .place = {middle - rotation * kUp * (side / 2), rotation, {side, side, side}},
             .mass_kg = mass_kg});
        return id;
    }

    /// Unless it says otherwise, its anchor is the middle of the prop.
    Id add_joint(Id prop, Properties properties) {
        properties["body"] = prop;
        properties.try_emplace("anchor", triple(0, venue.scene.props[index_of(prop)].place.size.y / 2, 0));
        const Result<PropJoint> joint =
            read_joint({Id{++last_id_}, scene_key::kJoint, std::move(properties)}, venue.scene.props);
        if (!joint) {
            throw std::runtime_error(joint.error().message());
        }
        return venue.joints.emplace_back(*joint).id;
    }

    /// Takes up what was added or changed, as after a live edit.
    void apply_edits() {
        carry_props_over(std::make_shared<const Venue>(venue), state);
        places.clear();
        for (const Prop& prop : venue.scene.props) {
            places.push_back(prop.place);
        }
        world = make_bullet_world();
        bodies_.emplace(*world, state, places);
        bodies_->read(state, places);
    }

    template <typename EachTick>
    void run(float seconds, const EachTick& each_tick) {
        if (!world) {
            apply_edits();
        }
        for (int tick = 0; tick < std::lround(seconds * kTickHz); ++tick) {
            each_tick();
            bodies_->follow(places);
            world->step();
            bodies_->read(state, places);
        }
    }
    void run(float seconds) {
        run(seconds, [] {});
    }

    void go_on_with(Push& push) {
        run(0);
        bodies_->push(push);
    }
    void push(const PushOrder& order) {
        Push once{order};
        go_on_with(once);
    }
    void strike(Id prop, Vec3 impulse) { push({.prop = prop, .amount = impulse}); }
    void pull(Id prop, Vec3 force, float seconds) {
        run(seconds, [&] { push({.prop = prop, .amount = force, .kind = PushOrder::Kind::force}); });
    }
    void twist(Id prop, Vec3 torque, float seconds) {
        run(seconds, [&] { push({.prop = prop, .amount = torque, .kind = PushOrder::Kind::torque}); });
    }

    const BodyState& body(Id prop) const {
        return std::find_if(state.props.begin(), state.props.end(),
                            [prop](const PropBodyState& other) { return other.prop == prop; })
            ->body;
    }
    /// From the usual starting place.
    Vec3 shift(Id prop) const { return body(prop).place.position - kUp * kHeight; }
    float degrees_about(Id prop, Vec3 axis) const {
        return degrees(twist_angle(body(prop).place.rotation, axis));
    }
    bool has_broken() const { return !state.broken_joints.empty(); }

    Venue venue;
    PhysicsState state;
    std::vector<PropPlace> places;
    std::unique_ptr<PhysicsWorld> world;

private:
    std::size_t index_of(Id prop) const {
        const std::vector<Prop>& props = venue.scene.props;
        return std::find_if(props.begin(), props.end(),
                            [prop](const Prop& other) { return other.id == prop; }) -
               props.begin();
    }

    std::optional<PropBodies> bodies_;
    std::uint32_t last_id_ = 0;
};

}  // namespace throng::test
