// The graph that a crowd runs: the chosen animation, wrapped in the nodes that finish every pose.
#pragma once

#include "engine/document/project.h"

namespace throng {

/// From the innermost out.
enum class Finish { manner, performance, look_at };

/// `base` is the project's graph or its matching graph. The result has the project's parameters.
Graph runnable_graph(const Project& project, const Graph& base);

/// Makes the node the graph's output, with the old output linked to its input "pose". Its id is the same in
/// every bake and no project's, so agents keep its state through edits.
void wrap_output(Graph& graph, Finish finish, Node node);

/// Whether `wrap_output` gave this id, which means nothing to the user.
bool is_finishing_node(Id id);

}  // namespace throng
