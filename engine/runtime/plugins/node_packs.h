// The node packs of this program. `built_in_nodes()` has their nodes from the moment that they are added.
#pragma once

#include "engine/graph/node_registry.h"

struct ThrongPack;

namespace throng {

/// Checks a pack and adds its nodes, or none of them. The pack must last as long as the program. Adding the
/// same one again does nothing; another of the same name is refused. It may be called on any thread.
Result<> add_node_pack(const ThrongPack* pack);

/// `own` with the nodes of every pack so far. `own` must be the same on each call. A registry that has been
/// returned never changes, and lasts as long as the program.
const NodeRegistry& with_node_packs(const NodeRegistry& own);

}  // namespace throng
