#pragma once

#include "engine/graph/node_registry.h"

namespace throng {

/// "style", "noise", "emotion", "variation", and the crowd's own "manner".
void add_style_nodes(NodeRegistry& registry);

}  // namespace throng
