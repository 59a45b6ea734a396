// How the nodes of a behaviour tree lie on the canvas, and what they say.
#pragma once

#include "ui/graph/graph_scene.h"

namespace throng {

inline constexpr qreal kTreeHeader = 24;
inline constexpr qreal kTreeRow = 16;

/// Gives a box its summary, its knobs and its ports' places.
void shape_for_tree(NodeBox& box, const Project& project, const Node& node);

/// Numbers each parent's children from the left, as they lie now.
void number_children(GraphScene& scene);

/// The behaviour that a subtree node runs, if it is one and that exists.
Id subtree_of(const Graph& graph, const Node& node);

}  // namespace throng
