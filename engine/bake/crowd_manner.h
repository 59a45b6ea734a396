#pragma once

#include "engine/document/project.h"

namespace throng {

/// Wraps a runnable graph in the crowd's Manner, and ties it to the properties that are named after moods.
/// A project that has neither is left as it is.
void add_crowd_manner(const Project& project, Graph& graph);

}  // namespace throng
