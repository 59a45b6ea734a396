// The ground under a clip: how high it is, and how it runs under a body that stays in place.
#pragma once

#include <optional>

#include "engine/analysis/clip/body_track.h"
#include "engine/analysis/clip/stances.h"

namespace throng::clips {

/// Before any stance is known: the ground's rough velocity in each frame, or none unless the clip is in
/// place.
std::optional<std::vector<Vec2>> find_running_ground(const BodyTrack& body);

/// For each frame, what puts the body on level, still ground at y = 0.
std::vector<Transform> moves_to_ground(const BodyTrack& body, const Stances& stances, bool in_place);

/// The stances without their first and last moments, in which a foot is not at one with the ground.
Flags without_edges(const Flags& planted, const BodyTrack& body);

/// The speed over the ground of the foot's stillest point.
std::vector<float> foot_speeds(const FootTrack& foot, float fps);

}  // namespace throng::clips
