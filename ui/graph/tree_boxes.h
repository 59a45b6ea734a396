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

/// "Range, m" and 15 give "range 15 m".
QString with_unit(const std::string& label, const QString& number);

/// Whether a link takes the place of a property: of its own input, or of the picker that a built-in node
/// falls back on for its first input.
bool is_overruled(const Graph& graph, const Node& node, const PropertyType& property);

/// The behaviour that a subtree node runs, if it is one and that exists.
Id subtree_of(const Graph& graph, const Node& node);

}  // namespace throng
