// What the nodes that move an agent share.
#pragma once

#include "engine/behaviour/world.h"

namespace throng {

/// Why a move cannot be made, for the designer. Null for a state that is no failure.
const char* move_failure_text(MoveProgress::State state);

/// How the order of this node stands; `none` if the last order was another's.
MoveProgress::State progress_of(const World& world, int agent, Id node);

}  // namespace throng
