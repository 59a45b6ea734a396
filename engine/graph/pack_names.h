// The key of a node type from a pack is "pack.node", so a graph tells which packs it needs without them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/graph/node_registry.h"

namespace throng {

/// Empty for a built-in type.
std::string pack_of(std::string_view type_key);

/// Sorted, and each once.
std::vector<std::string> packs_needed_by(const Graph& graph);

/// Whether its type is from a pack, and not in the registry.
bool lacks_its_pack(const Node& node, const NodeRegistry& registry);

/// What to tell of a node whose type is not in the registry.
std::string unknown_type_message(const std::string& type_key);

}  // namespace throng
