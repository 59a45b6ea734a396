#include "engine/graph/compiled_graph.h"

namespace throng {

Result<std::shared_ptr<const CompiledGraph>> CompiledGraph::compile(
    const Graph& graph, const NodeRegistry& registry, std::shared_ptr<const MotionSet> motions) {
    const auto node = std::find_if(graph.nodes.begin(), graph.nodes.end(),
                                   [&](const Node& candidate) { return candidate.id == graph.output; });
    if (node == graph.nodes.end()) {
        return fail("The animation graph has no output node.",
                    "Start a new project and import the clips again.");
    }
    const NodeType* type = registry.find(node->type);
    if (type == nullptr) {
        return fail("The animation graph has a node of the unknown type \"" + node->type + "\".",
                    "Open the project in the version of Throng that made it.");
    }
    auto output = type->compile({*node, *type, std::move(motions)});
    if (!output) {
        return fail(output.error());
    }
    return std::make_shared<const CompiledGraph>(std::move(*output));
}

}  // namespace throng
