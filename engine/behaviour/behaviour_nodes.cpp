#include "engine/behaviour/behaviour_nodes.h"

#include <set>
#include <tuple>

#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

NodeType behaviour_type() {
    return {.key = node_key::kBehaviour,
            .label = "Behaviour",
            .help = "A tree of reasons and actions, which any number of agents can be given.",
            .properties = {{"description", "Description", "What those who have it do.", std::string()},
                           {"tags", "Tags", "Words to find it by, with commas between.", std::string()}},
            .contents = Contents::behaviour_tree};
}

NodeType branch_type() {
    return {.key = node_key::kBranch,
            .label = "Branch",
            .help = "Joins a node to a child. Children run from left to right.",
            .allowed_in = {Contents::behaviour_tree},
            .form = Form::link};
}

}  // namespace

void add_behaviour_nodes(NodeRegistry& registry) {
    for (const auto describe :
         {composite_types, condition_types, decorator_types, moving_types, acting_types, sensor_types}) {
        for (NodeType& type : describe()) {
            registry.add(std::move(type));
        }
    }
    registry.add(behaviour_type());
    registry.add(branch_type());
}

std::vector<const Node*> children_in_order(const Graph& graph, Id parent) {
    std::set<Id> ids;
    for (const Link& link : graph.links) {
        if (link.from == parent && link.type == node_key::kBranch) {
            ids.insert(link.to);
        }
    }
    std::vector<const Node*> children;
    for (const Node& node : graph.nodes) {
        if (ids.contains(node.id)) {
            children.push_back(&node);
        }
    }
    std::sort(children.begin(), children.end(), [](const Node* a, const Node* b) {
        return std::tie(a->position.x, a->id.value) < std::tie(b->position.x, b->id.value);
    });
    return children;
}

}  // namespace throng
