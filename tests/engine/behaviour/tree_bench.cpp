#include "tests/engine/behaviour/tree_bench.h"

#include "engine/graph/nodes/basic_nodes.h"

namespace throng::test {

Place ScriptedWorld::nearest_agent(int agent, const AgentFilter& filter, float range_m) const {
    Place nearest;
    for (int other = 0; other < static_cast<int>(agents.size()); ++other) {
        const float away = distance(position(agent), position(other));
        if (other != agent && is_present(other) && away <= range_m && filter.accepts(properties(other))) {
            nearest = {Place::Kind::agent, other, position(other)};
            range_m = away;
        }
    }
    return nearest;
}

TreeBench::TreeBench() {
    root = add_behaviour();
}

Id TreeBench::add_behaviour() {
    const Id behaviour = new_id();
    graph.nodes.push_back({.id = behaviour, .type = node_key::kBehaviour});
    graph.nodes.push_back({.id = new_id(), .type = node_key::kBehaviourRoot, .parent = behaviour});
    return graph.nodes.back().id;
}

Id TreeBench::add(Id parent, const std::string& type, const Properties& properties) {
    const Id id = new_id();
    graph.nodes.push_back({.id = id,
                           .type = type,
                           .properties = properties,
                           .parent = node(parent).parent,
                           .position = {static_cast<float>(id.value), 0}});
    graph.links.push_back({.id = new_id(), .from = parent, .to = id, .type = node_key::kBranch});
    return id;
}

Id TreeBench::feed(Id to, const std::string& input, const std::string& type, const std::string& output,
                   const Properties& properties) {
    const Id id = new_id();
    graph.nodes.push_back({.id = id, .type = type, .properties = properties, .parent = node(to).parent});
    graph.links.push_back({new_id(), id, output, to, input});
    return id;
}

Id TreeBench::add_property(DataType type, ParameterScope scope) {
    graph.parameters.push_back({.id = new_id(), .name = "Rain", .type = type, .scope = scope});
    properties_.emplace_back();
    return graph.parameters.back().id;
}

Node& TreeBench::node(Id id) {
    return *std::find_if(graph.nodes.begin(), graph.nodes.end(),
                         [id](const Node& each) { return each.id == id; });
}

Numbers& TreeBench::property(Id id) {
    const auto found = std::find_if(graph.parameters.begin(), graph.parameters.end(),
                                    [id](const Parameter& each) { return each.id == id; });
    return properties_[found - graph.parameters.begin()];
}

std::vector<Diagnostic> TreeBench::bake() {
    static const NodeRegistry registry = [] {
        NodeRegistry nodes;
        add_basic_nodes(nodes);
        add_behaviour_nodes(nodes);
        return nodes;
    }();
    Behaviours::Outcome outcome = Behaviours::compile(graph, registry, think_every);
    std::vector<std::byte> fresh(outcome.behaviours->state_bytes());
    if (behaviours) {
        outcome.behaviours->resume(*behaviours, state.data(), fresh.data());
    } else {
        outcome.behaviours->start(node(root).parent, fresh.data());
    }
    behaviours = outcome.behaviours;
    state = std::move(fresh);
    return outcome.problems;
}

AgentContext TreeBench::context() {
    return {.course = course_,
            .placement = {{}, heading},
            .tick = now,
            .random = random_,
            .block = reinterpret_cast<std::byte*>(properties_.data())};
}

const Orders& TreeBench::tick(int ticks) {
    if (!behaviours) {
        bake();
    }
    for (int done = 0; done < ticks; ++done, ++now) {
        orders = behaviours->tick(context(), world, state.data());
    }
    return orders;
}

BehaviourReport TreeBench::report() {
    return behaviours->report(context(), world, state.data());
}

}  // namespace throng::test
