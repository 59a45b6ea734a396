#pragma once

#include "engine/document/graphs/graph_layout.h"

namespace throng {

/// The size of a node of a behaviour tree on the canvas.
CanvasPoint tree_node_size(const Graph& graph, const Node& node);

/// Places a behaviour's tree from the top down, keeping the order of children, with the values that feed
/// a node on its left. Loose branches go to the right. Frames are left to `lay_out_graph`, which calls this.
void lay_out_tree(Graph& graph, Id behaviour, const NodeSize& size_of);

}  // namespace throng
