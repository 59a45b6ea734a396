#include "tests/plugins/scene_bench.h"

#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/library.h"
#include "plugins/shipped_packs.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

Id root_or_throw(const Result<AddedRoot>& added) {
    if (!added || !added->missing.empty()) {
        throw std::runtime_error(added ? "It lacks " + added->missing.front() : added.error().message());
    }
    return added->root;
}

template <typename Item>
Id id_of_named(const std::vector<Item>& items, const std::string& name) {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return items.at(found - items.begin()).id;
}

}  // namespace

SceneBench::SceneBench() : project_(new_project()) {
    add_shipped_packs();
    project_.crowd.agents = 0;
    set_property(project_.graph, enter_scene(project_), "floor_size", Numbers{40, 40});
}

Id SceneBench::shipped(const std::string& name) {
    return root_or_throw(add_shipped_behaviour(project_, name));
}

Id SceneBench::written(const std::string& tree) {
    return root_or_throw(add_behaviour_from_text(
        project_, R"({"format": "throng-behaviour", "version": 1, "name": "Written", "properties":
            [{"name": "Leader", "type": "bool"}, {"name": "Fatigue", "type": "float"}], "tree": )" +
                      tree + "}"));
}

Id SceneBench::property(const std::string& name) const {
    return id_of_named(project_.graph.parameters, name);
}

Id SceneBench::node_called(const std::string& name) const {
    return id_of_named(project_.graph.nodes, name);
}

void SceneBench::populate(Id behaviour, int count, const Footprint& area) {
    const Id population = place_footprint(project_, scene_key::kPopulation, area);
    set_property(project_.graph, population, "count", count);
    give_behaviour(project_.graph, population, behaviour);
}

Id SceneBench::add_agent(Id behaviour, Vec3 position, float heading) {
    const Id agent = place_agent(project_, position, heading);
    give_behaviour(project_.graph, agent, behaviour);
    return agent;
}

Id SceneBench::add_point(const std::string& type, Vec3 position, float heading) {
    const Id point = place_interest_point(project_, position, heading);
    set_property(project_.graph, point, "type", type);
    return point;
}

Crowd& SceneBench::crowd() {
    if (!runtime_) {
        project_.crowd.agents = starting_agents(read_scene(project_.graph));
        runtime_.emplace(bake(project_));
    }
    return runtime_->crowd();
}

bool SceneBench::run_until(float seconds, const std::function<bool()>& watch) {
    constexpr int kWatchEveryTicks = 6;
    for (int tick = 1; static_cast<float>(tick) <= seconds * kTickHz; ++tick) {
        crowd().tick();
        if (tick % kWatchEveryTicks == 0 && watch()) {
            return true;
        }
    }
    return false;
}

void SceneBench::run(float seconds) {
    run_until(seconds, [] { return false; });
}

bool SceneBench::is_running(int agent, const std::string& node) {
    return crowd().behaviour_report(agent)->find(node_called(node))->status == NodeStatus::running;
}

bool SceneBench::plays(int agent, const std::string& clip) {
    return crowd().agents().situation[agent].performance.clip == id_of_named(project_.clips, clip);
}

int SceneBench::count_agents(const std::function<bool(int)>& counts) {
    int count = 0;
    for (int agent = 0; agent < crowd().agents().size(); ++agent) {
        count += crowd().is_present(agent) && counts(agent) ? 1 : 0;
    }
    return count;
}

}  // namespace throng::test
