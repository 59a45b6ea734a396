#pragma once

#include <string>

#include "engine/graph/node_registry.h"

namespace throng {

/// The text of docs/node-reference.md.
std::string node_reference(const NodeRegistry& registry);

}  // namespace throng
