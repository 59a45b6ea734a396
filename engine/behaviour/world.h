// What behaviours can find out. The crowd answers, or a host that uses the trees alone. Agents ask from
// several threads at once, and are told of the world as it was when the tick began.
#pragma once

#include <span>
#include <string_view>

#include "engine/behaviour/orders.h"

namespace throng {

/// How the last tick's move order stands.
struct MoveProgress {
    enum class State { none, moving, arrived, off_the_mesh, no_way_there, no_free_slot, gone };

    Id by;  ///< The node whose order this is about.
    State state = State::none;
};

/// An agent that others can sense.
class AgentFilter {
public:
    virtual ~AgentFilter() = default;
    virtual bool accepts(std::span<const Numbers> properties) const = 0;
};

struct PathView {
    std::span<const Vec3> points;  ///< Empty where there is no such path.
    bool closed = false;
    Id id;  ///< Lets an agent keep to the path that was the nearest.
};

class World {
public:
    virtual ~World() = default;

    virtual Vec3 position(int agent) const = 0;
    virtual Vec2 velocity(int agent) const = 0;
    /// As the graph's parameters are ordered.
    virtual std::span<const Numbers> properties(int agent) const = 0;
    /// The sign of its last orders.
    virtual Numbers sign(int agent) const = 0;
    /// False for a row that is empty, and for a number that is no row.
    virtual bool is_present(int agent) const = 0;
    /// Lists those within the range, in an order that is the same in every run, until `found` is full.
    /// Returns how many it listed.
    virtual int agents_near(Vec3 position, float range_m, std::span<int> found) const = 0;
    /// Which way an agent, an interest point or an exit faces; 0 for any other place.
    virtual float heading_at(const Place& place) const = 0;

    /// Among those with room for the agent. An empty type is any. Nowhere if none is in range.
    virtual Place nearest_interest_point(int agent, std::string_view type, float range_m) const = 0;
    /// One of those, picked by a number in [0, 1).
    virtual Place any_interest_point(int agent, std::string_view type, float range_m, float pick) const = 0;
    virtual Place nearest_agent(int agent, const AgentFilter& filter, float range_m) const = 0;
    /// Where a scene's item is, by its id.
    virtual Place place_of(Id item) const = 0;
    /// The nearest spot to stand on.
    virtual Place walkable_near(Vec3 position) const = 0;
    /// With no id, the path nearest to the agent.
    virtual PathView path(int agent, Id path) const = 0;
    /// Whether no obstacle lies between two places on the ground.
    virtual bool clear_between(Vec3 from, Vec3 to) const = 0;

    virtual MoveProgress move_progress(int agent) const = 0;
    /// Whether the performance with this take has played to its end.
    virtual bool has_performed(int agent, std::uint32_t take) const = 0;

    /// It holds from the next tick. Of several in one tick, the highest agent's stands.
    virtual void set_scene_property(int agent, int parameter, const Numbers& value) = 0;
};

}  // namespace throng
