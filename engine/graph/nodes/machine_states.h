// Which of a machine's nodes are states, and which of those can play.
#pragma once

#include <vector>

#include "engine/graph/node_registry.h"

namespace throng {

/// In the graph's order. A node of an unknown type counts, so that it is not passed over in silence.
std::vector<Id> states_of(const Graph& graph, const NodeRegistry& registry, Id machine);

/// The default state first, then all that transitions lead to from it or from Any State. The default state
/// is the chosen one, or else the oldest.
std::vector<Id> reachable_states(const Graph& graph, const NodeRegistry& registry, const Node& machine);

}  // namespace throng
