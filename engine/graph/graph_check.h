#pragma once

#include <optional>
#include <string>

#include "engine/graph/graph.h"

namespace throng {

/// Edits keep to these, and files are held to them.
inline constexpr std::size_t kMaxGraphNodes = 5000;
inline constexpr std::size_t kMaxGraphLinks = 20000;
inline constexpr std::size_t kMaxGraphParameters = 1000;
inline constexpr std::size_t kMaxGraphNesting = 32;  ///< Nodes from the root to the innermost one.

/// A sentence on what breaks the structure that all code relies on: the limits, ids that are there and
/// differ, parents that exist and form no circle, and links between nodes of one parent.
std::optional<std::string> find_graph_fault(const Graph& graph);

}  // namespace throng
