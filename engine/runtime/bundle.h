#pragma once

#include "engine/crowd/cast.h"
#include "engine/crowd/crowd_settings.h"
#include "engine/graph/node_registry.h"

namespace throng {

/// All that a crowd needs to run. It is made by baking a project, and never changes.
struct Bundle {
    Cast cast;
    CrowdSettings crowd;
};

/// The node types that every runtime has.
const NodeRegistry& built_in_nodes();

}  // namespace throng
