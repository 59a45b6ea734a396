// Removes the faults of motion capture, and leaves the rest as it is.
#pragma once

#include "engine/analysis/clip/series.h"
#include "engine/animation/clip.h"
#include "engine/animation/rig.h"

namespace throng::clips {

/// Whether some joint moves more smoothly than a captured one can.
bool is_free_of_noise(const Clip& clip);

/// For a clip whose snaps are meant: bridges only leaps that come straight back. Returns where they were.
std::vector<Run> remove_spikes(const Rig& rig, Clip& clip);

/// Bridges glitches and filters jitter, at the clip's own rate. Returns where the glitches were.
std::vector<Run> clean(const Rig& rig, Clip& clip);

}  // namespace throng::clips
