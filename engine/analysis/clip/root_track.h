// The root: where on the ground a body is, and which way it faces, without the sway of its steps.
#pragma once

#include "engine/analysis/clip/body_track.h"
#include "engine/analysis/clip/stances.h"

namespace throng::clips {

/// A take on level, still ground, with its root.
struct GroundedTake {
    BodyTrack body;
    Stances stances;
    std::vector<Transform> moves;  ///< What brought each frame of the take there.
    std::vector<Placement> root;
    Flags standing;  ///< Where the root is at rest.
};

/// `body` is the take's, as it was captured.
GroundedTake ground_take(const Take& take, BodyTrack body, Stances stances, bool in_place);

/// The mean over frames of a root track that are `step_s` apart.
Travel travel_of(std::span<const Placement> root, float step_s);

}  // namespace throng::clips
