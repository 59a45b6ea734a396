// What cleaning could not mend is better not played at all.
#pragma once

#include <span>
#include <vector>

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"

namespace throng {

/// The frames around each move of the root that no body makes, as at a cut between takes, and around each of
/// the source clip's `glitches` that still jolts a joint. A loop has none, since it could not play without
/// them.
std::vector<int> unsound_frames(const Motion& motion, const Rig& rig, std::span<const Interval> glitches);

}  // namespace throng
