// The state machine that a project has until the user edits its graph.
#pragma once

#include "engine/document/project.h"

namespace throng {

/// Further clips get no state, since each one costs every agent memory.
inline constexpr std::size_t kMostFirstActions = 200;

/// Makes the animation afresh from the clips: Idle, Locomotion, and each other clip on a trigger of its
/// name. What the old graph had too keeps its id, so that agents play on.
void make_first_machine(Project& project);

/// Whether the animation is just what `make_first_machine` would make.
bool has_first_machine(const Project& project);

/// To be called after any edit. If that changed the library and left an unedited animation alone, it is
/// made afresh.
void keep_first_machine(const Project& before, Project& after);

}  // namespace throng
