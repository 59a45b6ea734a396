#include "engine/bake/runnable_graph.h"

#include "engine/bake/crowd_manner.h"
#include "engine/bake/finish_performance.h"
#include "engine/graph/ik/ik_nodes.h"

namespace throng {
namespace {

constexpr std::uint32_t kFirstFinishingId = 0x7FFFFF00;

}  // namespace

Graph runnable_graph(const Project& project, const Graph& base) {
    Graph graph = base;
    graph.parameters = project.graph.parameters;
    if (!graph.output) {
        return graph;
    }
    // How the body carries itself.
    add_crowd_manner(project, graph);

    // Clips in place of the locomotion.
    finish_with_performance(project, graph);

    // Where it looks.
    wrap_output(graph, Finish::look_at,
                {.type = ik_key::kLookAt, .properties = {{"space", std::string(ik_key::kBehaviourSpace)}}});

    return graph;
}

void wrap_output(Graph& graph, Finish finish, Node node) {
    node.id = Id{kFirstFinishingId + 2 * static_cast<std::uint32_t>(finish)};
    graph.links.push_back({Id{node.id.value + 1}, graph.output, "pose", node.id, "pose"});
    graph.output = node.id;
    graph.nodes.push_back(std::move(node));
}

bool is_finishing_node(Id id) {
    return id.value >= kFirstFinishingId;
}

}  // namespace throng
