// Keys set by hand often leave both feet moving between two steps, with one of them brushing the floor.
#pragma once

#include "engine/analysis/clip/body_track.h"
#include "engine/analysis/clip/stances.h"

namespace throng::clips {

/// While the other foot is up, each stance takes in such frames, as far as foot locking can hide their
/// motion. `body` stands on still ground. Only a body with two legs is changed.
Stances with_brushing(const BodyTrack& body, Stances stances);

}  // namespace throng::clips
