#pragma once

#include "engine/document/project.h"

namespace throng {

/// Wraps the graph's output in the node that plays the clips of slots, of behaviours and of getting up.
/// Where there are none, it adds nothing.
void finish_with_performance(const Project& project, Graph& graph);

}  // namespace throng
