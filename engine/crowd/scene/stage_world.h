#pragma once

#include "engine/behaviour/world.h"

namespace throng {

class Stage;

/// Tells behaviours about a stage.
class StageWorld final : public World {
public:
    explicit StageWorld(Stage& stage) : stage_(stage) {}

    Vec3 position(int agent) const override;
    Vec2 velocity(int agent) const override;
    std::span<const Numbers> properties(int agent) const override;
    Numbers sign(int agent) const override;
    bool is_present(int agent) const override;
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

private:
    std::span<const Place> places_of_type(std::string_view type) const;
    Place hosts_point(int agent, std::string_view type, float range_m) const;
    bool has_room(int agent, const Place& place) const;
    bool can_reach(int agent, const Place& place) const;

    Stage& stage_;
};

}  // namespace throng
