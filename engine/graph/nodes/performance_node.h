// Plays what an agent's Situation asks for in place of its locomotion. The bake wraps each graph in one.
#pragma once

#include <string_view>

#include "engine/graph/compiled_graph.h"
#include "engine/graph/situation.h"

namespace throng {

/// Its table "clips" lists what it can play, in rows of "clip", "name" and "loop".
inline constexpr const char* kPerformanceNodeKey = "performance";

NodeType performance_type();

/// Null for a graph that has none.
const PoseNode* find_performer(const CompiledGraph& graph);

/// None if the graph can perform no clip of that name.
Id performance_clip_named(const CompiledGraph& graph, std::string_view name);

/// Whether it has played to its end once. A clip that this body cannot play has, and with no performer all
/// have.
bool has_played(const PoseNode* performer, const AgentContext& context, const Performance& performance);

}  // namespace throng
