// The pose node that hands an agent over to physics. It passes its input on, and the tick reads from it
// how strong the agent's muscles are.
#pragma once

#include <vector>

#include "engine/graph/compiled_graph.h"

namespace throng {

inline constexpr const char* kRagdollNodeKey = "ragdoll";

NodeType ragdoll_node_type();

std::vector<const PoseNode*> ragdoll_nodes(const CompiledGraph& graph);

/// The least that those of the nodes asked for which played on the context's tick: 0 for limp, and 1 if
/// none did.
float asked_strength(std::span<const PoseNode* const> nodes, AgentContext context);

}  // namespace throng
