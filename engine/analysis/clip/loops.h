// Finds the stretch of a take that loops best, and closes a motion into a loop.
#pragma once

#include "engine/analysis/clip/root_track.h"

namespace throng::clips {

/// How well the last of these frames meets the first.
LoopQuality loop_quality(const GroundedTake& take, Run frames);

/// Whole gait cycles, or some seconds of standing; none where the take has neither.
std::optional<Run> find_best_loop(const GroundedTake& take);

/// Spreads what the end lacks of the start over the whole motion, in pose and in the root's velocity.
void close_loop(Motion& motion);

}  // namespace throng::clips
