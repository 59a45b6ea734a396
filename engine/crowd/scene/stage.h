// Runs a scene for a crowd. All that lasts from tick to tick is in the crowd's StageState.
#pragma once

#include <optional>
#include <vector>

#include "engine/crowd/crowd_state.h"
#include "engine/crowd/scene/spread.h"
#include "engine/crowd/scene/stage_world.h"
#include "engine/crowd/scene/venue_plan.h"
#include "engine/navigation/router.h"

namespace throng {

class CrowdHost;
struct CrowdWork;
struct SceneReport;

/// The cast's, or else an empty, endless plane.
const Venue& venue_of(const Cast* cast);

/// Before an edited scene takes over: removes the agents that it no longer has, and returns how many rows
/// it needs.
int make_way(CrowdState& state, const Venue& venue, int agents, int spare_rows);

class Stage {
public:
    /// All three must outlive it.
    Stage(CrowdState& state, CrowdWork& work, const CrowdHost* host);

    /// Fits what it works with to the state's cast and rows.
    void lay_out();
    /// Carries the agents on from an earlier venue and size of crowd, and adds those that are new.
    void take_over(const Venue& earlier, int earlier_agents);

    // The phases of a tick, in order.

    /// Cues, keys and entrances.
    void open_tick();
    void think(const Parallel& parallel);
    /// Turns orders into wishes and situations.
    void follow_orders(const Parallel& parallel);
    /// The nearest, nearest first. Returns how many it wrote.
    int walls_near(int agent, float range_m, std::span<Wall> walls) const;
    /// Whether it has so long been kept back by those who stand about, that it now nudges them aside.
    bool shoulders_through(int agent) const;
    /// Where an agent gets to whose root would move to `moved`. It also sets its elevation.
    Placement carry(int agent, const Placement& moved);
    /// Exits, and the scene's properties that agents have set.
    void close_tick();

    /// Gives an admitted agent its behaviour and its properties.
    void recruit(int agent, Id origin, const Recruits& recruits);
    /// Puts an agent on the nearest ground, and has it find its way again.
    void put(int agent, Vec3 position);
    void dismiss(int agent);
    /// False for a parameter that is not the scene's.
    bool set_scene_property(Id parameter, const Numbers& value);
    std::optional<Numbers> scene_property(Id parameter) const;

    /// Those of this tick, once it has thought.
    const Orders& orders(int agent) const { return *orders_[agent]; }
    Terrain terrain(int agent) const;
    std::shared_ptr<const BehaviourReport> behaviour_report(int agent);
    bool has_entered(int agent, Id node) const;
    SceneReport report(int selected_agent) const;

private:
    friend class StageWorld;

    /// A change that one agent makes to a property of the scene.
    struct SceneWrite {
        bool made = false;
        Numbers value{};
    };

    const Scene& scene() const { return venue_->scene; }
    const std::vector<Parameter>& parameters() const { return venue_->graph.parameters; }
    std::byte* mind_of(int agent) const { return &own_.minds[agent * plan_->behaviours->state_bytes()]; }
    bool is_turn_of(int agent) const;
    int parameter_index(Id parameter) const;

    // stage.cpp
    void run_cues();
    void run_entrance(int index);
    void place_props();
    void set_for_all(int parameter, const Numbers& value);
    void assign(int agent, std::span<const Assignment> assignments);
    void write_scene_property(int agent, int parameter, const Numbers& value);
    void cross_areas(int agent);
    void draw_properties(int agent, const Recruits& recruits);

    // stage_edits.cpp
    void carry_properties_over(const Venue& earlier, const StageState& old);
    void carry_items_over(const Venue& earlier, const StageState& old);
    void carry_agent_over(int agent, const Venue& earlier, const StageState& old);
    void carry_trip_over(int agent, const Venue& earlier);
    void add_placed_agents(const Venue& earlier, int earlier_agents);
    void add_populations(const Venue& earlier, int earlier_agents);
    int add_agent(Id origin, const Recruits& recruits, const NavPoint& spot, float heading);

    // stage_trips.cpp
    void take_order(int agent);
    void find_target(int agent);
    void aim_at(int agent, Vec3 goal, float range_m);
    void aim_at_exit(int agent);
    void aim_within_point(int agent);
    void set_target(int agent, const NavPoint& target);
    void fail_trip(int agent, MoveProgress::State why);
    std::optional<int> island_of(int agent) const;
    bool can_reach(int agent, const NavPoint& spot) const;

    // stage_wishes.cpp
    void wish(int agent);
    void set_situation(int agent);
    void stand(int agent);
    void walk(int agent);
    void make_for(int agent, const Waypoint& waypoint);
    std::optional<Waypoint> next_waypoint(int agent);
    bool is_there(int agent, float remaining_m) const;
    bool is_as_near_as_it_gets(int agent, float remaining_m) const;
    void arrive(int agent);

    // stage_slots.cpp
    void claim_slot(int agent);
    void free_slot(int agent);
    void advance_seat(int agent);
    void begin_phase(int agent, SlotPhase phase);
    Performance slot_performance(int agent) const;

    // stage_footing.cpp
    Placement hold_in_slot(int agent);
    Placement guide(int agent, Placement moved);

    CrowdState& crowd_;
    StageState& own_;
    Agents& agents_;
    CrowdWork& work_;
    const CrowdHost* host_;
    const Venue* venue_ = nullptr;
    const VenuePlan* plan_ = nullptr;
    const NavMesh* mesh_ = nullptr;

    StageWorld world_;
    Router router_;
    std::shared_ptr<const NavMesh> routed_mesh_;
    int routed_rows_ = 0;
    std::vector<const PoseNode*> performers_;  ///< For each repertoire.
    std::vector<Ground> entrance_grounds_;
    std::vector<Blocker> blockers_;
    std::vector<const Orders*> orders_;
    std::vector<Orders> host_orders_;
    std::vector<Numbers> shown_properties_;      ///< Each agent's, as the tick began.
    std::vector<std::optional<Vec3>> rests_at_;  ///< The goal of each that had arrived as the tick began.
    std::vector<SceneWrite> scene_writes_;       ///< For each agent, for each parameter.
    std::vector<std::uint8_t> has_written_;
};

}  // namespace throng
