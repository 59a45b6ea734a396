// Splits a take into idles, steady cycles, starts, stops and turns.
#pragma once

#include "engine/analysis/clip/root_track.h"

namespace throng::clips {

/// In order, and covering the take's wanted frames without gaps.
std::vector<Segment> find_segments(const Take& take, const GroundedTake& grounded);

}  // namespace throng::clips
