// The JSON Lines record of a run: a header, then a line for each tick, in the world and in metres.
#pragma once

#include <string>

#include "engine/crowd/crowd.h"

namespace throng {

inline constexpr int kTraceVersion = 1;

/// Each ends with a line feed. There is a rig for each member of the cast.
std::string trace_header(const Cast& cast);
std::string trace_line(const Crowd& crowd, bool with_joints, bool with_rotations = false);

}  // namespace throng
