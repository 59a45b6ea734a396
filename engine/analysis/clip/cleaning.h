// Removes the faults of motion capture, and leaves the rest as it is.
#pragma once

#include "engine/analysis/clip/series.h"
#include "engine/animation/clip.h"
#include "engine/animation/rig.h"

namespace throng::clips {

/// Bridges glitches and filters jitter, at the clip's own rate. Returns where the glitches were.
std::vector<Run> clean(const Rig& rig, Clip& clip);

}  // namespace throng::clips
