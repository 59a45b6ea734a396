#pragma once

#include "engine/behaviour/world.h"
#include "engine/crowd/scene/venue.h"
#include "engine/sdk/boundary.h"

namespace throng::c_api {

/// The world of behaviours that run alone: the bodies that a host tells of, its answers, and else the venue's
/// scene. It keeps no slots, so an interest point always has room. Its searches of agents visit them all.
class HostedWorld final : public World {
public:
    struct Row {
        bool present = false;
        ThrongBody body{};
        Orders orders;                   ///< Of the last tick.
        std::vector<Numbers> published;  ///< Its properties as the tick began.
    };
    struct SceneChange {
        int parameter = 0;
        Numbers value{};
    };

    HostedWorld(const Venue& venue, const ThrongWorld* host) : venue_(venue), host_(host) {}

    Vec3 position(int agent) const override { return to_vec(rows[agent].body.position); }
    Vec2 velocity(int agent) const override { return on_ground(to_vec(rows[agent].body.velocity)); }
    std::span<const Numbers> properties(int agent) const override { return rows[agent].published; }
    Numbers sign(int agent) const override { return rows[agent].orders.sign; }
    bool is_present(int agent) const override {
        return item_at(rows, agent) != nullptr && rows[agent].present;
    }
    int agents_near(Vec3 position, float range_m, std::span<int> found) const override;
    float heading_at(const Place& place) const override;
    Place nearest_interest_point(int agent, std::string_view type, float range_m) const override;
    Place any_interest_point(int agent, std::string_view type, float range_m, float pick) const override;
    Place nearest_agent(int agent, const AgentFilter& filter, float range_m) const override;
    Place place_of(Id item) const override;
    Place walkable_near(Vec3 position) const override;
    PathView path(int agent, Id path) const override;
    bool clear_between(Vec3 from, Vec3 to) const override;
    MoveProgress move_progress(int agent) const override;
    bool has_performed(int agent, std::uint32_t take) const override;
    void set_scene_property(int agent, int parameter, const Numbers& value) override;

    std::vector<Row> rows;
    std::vector<SceneChange> scene_changes;

private:
    /// The host's answer alone, if it gives one.
    std::vector<Place> points_in_range(int agent, std::string_view type, float range_m) const;

    const Venue& venue_;
    HostWorld host_;
};

}  // namespace throng::c_api
