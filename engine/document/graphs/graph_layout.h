#pragma once

#include <functional>

#include "engine/graph/graph.h"

namespace throng {

/// A node's width and height on the canvas.
using NodeSize = std::function<CanvasPoint(const Node& node)>;

/// Places the nodes of one container with no overlaps: a blend tree flows right to its output, a behaviour
/// grows downwards, and a machine spreads right from its default state. A comment is fitted round the nodes
/// that it held, or put below the rest. Positions are top left corners.
void lay_out_graph(Graph& graph, Id container, const NodeSize& size_of);

}  // namespace throng
