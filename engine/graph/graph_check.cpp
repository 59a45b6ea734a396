#include "engine/graph/graph_check.h"

#include <algorithm>
#include <set>

#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

std::optional<std::string> find_fault_of_nesting(const Graph& graph) {
    std::map<Id, Id> parents;
    for (const Node& node : graph.nodes) {
        parents[node.id] = node.parent;
    }
    for (const Node& node : graph.nodes) {
        std::size_t depth = 1;
        for (Id above = node.parent; above; above = parents[above]) {
            if (!parents.contains(above)) {
                return "Node " + std::to_string(node.id.value) + " lies inside node " +
                       std::to_string(above.value) + ", which is missing.";
            }
            if (++depth > kMaxGraphNesting) {
                return "Node " + std::to_string(node.id.value) +
                       " lies inside itself, or is nested more than " + std::to_string(kMaxGraphNesting) +
                       " deep.";
            }
        }
    }
    if (graph.output && (!parents.contains(graph.output) || parents[graph.output])) {
        return "The graph's output is missing, or lies inside another node.";
    }
    for (const Link& link : graph.links) {
        if (!parents.contains(link.from) || !parents.contains(link.to) ||
            parents[link.from] != parents[link.to]) {
            return "Link " + std::to_string(link.id.value) + " does not join two nodes of one container.";
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> find_graph_fault(const Graph& graph) {
    if (graph.nodes.size() > kMaxGraphNodes || graph.links.size() > kMaxGraphLinks ||
        graph.parameters.size() > kMaxGraphParameters) {
        return "A graph may have at most " + std::to_string(kMaxGraphNodes) + " nodes, " +
               std::to_string(kMaxGraphLinks) + " links and " + std::to_string(kMaxGraphParameters) +
               " parameters.";
    }
    std::set<Id> seen;
    const auto are_new = [&](const auto& items) {
        return std::all_of(items.begin(), items.end(),
                           [&](const auto& item) { return item.id && seen.insert(item.id).second; });
    };
    if (!are_new(graph.nodes) || !are_new(graph.links) || !are_new(graph.parameters)) {
        return "An id in the graph is missing or used twice.";
    }
    for (const Parameter& parameter : graph.parameters) {
        if (parameter.type == DataType::pose) {
            return "Parameter " + std::to_string(parameter.id.value) +
                   " is a pose, which no parameter can be.";
        }
    }
    if (std::count_if(graph.nodes.begin(), graph.nodes.end(),
                      [](const Node& node) { return node.type == node_key::kScene; }) > 1) {
        return "A graph may have only one scene.";
    }
    return find_fault_of_nesting(graph);
}

}  // namespace throng
