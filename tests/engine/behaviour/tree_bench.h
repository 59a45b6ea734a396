// One agent with a tree, in a world that says what the test tells it to.
#pragma once

#include <map>

#include "engine/behaviour/behaviour_nodes.h"
#include "engine/behaviour/behaviours.h"
#include "engine/graph/pose_node.h"
#include "tests/engine/graph/nodes/allocations.h"

namespace throng::test {

class ScriptedWorld final : public World {
public:
    struct Other {
        Vec3 position;
        std::vector<Numbers> properties;
        bool present = true;
    };

    std::vector<Other> agents{{}};  ///< The first has the tree.
    Place point;                    ///< The only interest point.
    std::vector<Vec3> path_points;
    bool path_closed = false;
    bool walled = false;
    MoveProgress progress;
    std::uint32_t performed = 0;
    std::map<int, Numbers> scene_writes;
    mutable int searches = 0;

    Vec3 position(int agent) const override { return agents[agent].position; }
    Vec2 velocity(int /*agent*/) const override { return {}; }
    std::span<const Numbers> properties(int agent) const override { return agents[agent].properties; }
    Numbers sign(int /*agent*/) const override { return {}; }
    bool is_present(int agent) const override { return agents[agent].present; }
    int agents_near(Vec3 /*position*/, float /*range_m*/, std::span<int> /*found*/) const override {
        return 0;
    }
    float heading_at(const Place& /*place*/) const override { return 0; }
    Place nearest_interest_point(int /*agent*/, std::string_view /*type*/, float /*range_m*/) const override {
        ++searches;
        return point;
    }
    Place any_interest_point(int agent, std::string_view type, float range_m, float /*pick*/) const override {
        return nearest_interest_point(agent, type, range_m);
    }
    Place nearest_agent(int agent, const AgentFilter& filter, float range_m) const override;
    Place place_of(Id /*item*/) const override { return point; }
    Place walkable_near(Vec3 position) const override { return {Place::Kind::spot, 0, position}; }
    PathView path(int /*agent*/, Id /*path*/) const override { return {path_points, path_closed}; }
    bool clear_between(Vec3 /*from*/, Vec3 /*to*/) const override { return !walled; }
    MoveProgress move_progress(int /*agent*/) const override { return progress; }
    bool has_performed(int /*agent*/, std::uint32_t take) const override { return take == performed; }
    void set_scene_property(int /*agent*/, int parameter, const Numbers& value) override {
        scene_writes[parameter] = value;
    }
};

class TreeBench {
public:
    static constexpr std::uint64_t kSeed = 7;
    static constexpr Id kSomeItem{9000};  ///< Stands for a clip or an item of the scene.

    TreeBench();

    /// Returns the new behaviour's root.
    Id add_behaviour();
    /// To the right of the parent's other children.
    Id add(Id parent, const std::string& type, const Properties& properties = {});
    /// Links a new value node to an input.
    Id feed(Id to, const std::string& input, const std::string& type, const std::string& output,
            const Properties& properties = {});
    Id add_property(DataType type, ParameterScope scope = ParameterScope::agent);
    Node& node(Id id);
    Numbers& property(Id id);

    /// Compiles the graph, and goes on from the last state if there is one.
    std::vector<Diagnostic> bake();
    /// Bakes first if nothing runs yet.
    const Orders& tick(int ticks = 1);
    /// Says how the last move order stands.
    void answer(MoveProgress::State how) { world.progress = {orders.move->by, how}; }
    BehaviourReport report();
    NodeStatus status(Id id) { return report().find(id)->status; }
    std::string reason(Id id) { return report().find(id)->reason; }
    bool entered(Id id) const { return behaviours->entered(state.data(), id, now - 1); }

    Graph graph;
    Id root;
    int think_every = 1;
    float heading = 0;
    ScriptedWorld world;
    std::int64_t now = 0;  ///< The next tick.
    Orders orders;
    std::shared_ptr<const Behaviours> behaviours;
    std::vector<std::byte> state;

private:
    AgentContext context();
    Id new_id() { return Id{++last_id_}; }

    std::uint32_t last_id_ = 0;
    Course course_;
    Random random_{kSeed};
    std::vector<Numbers> properties_;
};

}  // namespace throng::test
