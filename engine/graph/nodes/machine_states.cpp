#include "engine/graph/nodes/machine_states.h"

#include <set>

#include "engine/graph/nodes/basic_nodes.h"

namespace throng {

std::vector<Id> states_of(const Graph& graph, const NodeRegistry& registry, Id machine) {
    std::vector<Id> states;
    for (const Node& node : graph.nodes) {
        if (node.parent == machine) {
            const NodeType* type = registry.find(node.type);
            if (type == nullptr || type->compile_pose != nullptr) {
                states.push_back(node.id);
            }
        }
    }
    return states;
}

std::vector<Id> reachable_states(const Graph& graph, const NodeRegistry& registry, const Node& machine) {
    const std::vector<Id> states = states_of(graph, registry, machine.id);
    if (states.empty()) {
        return {};
    }
    std::set<Id> unreached(states.begin(), states.end());
    std::multimap<Id, Id> onward;
    for (const Link& link : graph.links) {
        if (link.type == node_key::kTransition && unreached.contains(link.to)) {
            onward.emplace(link.from, link.to);
        }
    }
    const Id chosen = stored_or(machine.properties, "default_state", Id());
    std::vector<Id> reached{unreached.contains(chosen) ? chosen : states.front()};
    unreached.erase(reached.front());
    const auto go_on_from = [&](Id node) {
        for (auto [step, end] = onward.equal_range(node); step != end; ++step) {
            if (unreached.erase(step->second) > 0) {
                reached.push_back(step->second);
            }
        }
    };
    for (const Node& node : graph.nodes) {
        if (node.parent == machine.id && node.type == node_key::kAnyState) {
            go_on_from(node.id);
        }
    }
    for (std::size_t index = 0; index < reached.size(); ++index) {  // It grows meanwhile.
        go_on_from(reached[index]);
    }
    return reached;
}

}  // namespace throng
