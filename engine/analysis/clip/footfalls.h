// Finds when the feet are planted, from their motion alone.
#pragma once

#include "engine/analysis/clip/body_track.h"
#include "engine/analysis/clip/stances.h"

namespace throng::clips {

/// `ground` is the velocity of the ground in each frame: zero, but for a clip in place.
Stances find_stances(const BodyTrack& body, const std::vector<Vec2>& ground);

}  // namespace throng::clips
