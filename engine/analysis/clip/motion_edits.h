// The user's changes to the way a motion travels.
#pragma once

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/rig.h"

namespace throng::clips {

/// Each frame's root as seen from the one before, and the track from the origin that such steps make.
std::vector<Placement> steps_of(std::span<const Placement> root);
std::vector<Placement> track_of(std::span<const Placement> steps);

/// Removes the mean turn, the drift from the nearest of the eight main directions, and the mean lean to one
/// side. A motion that barely travels is made to end where it began.
void straighten(const Rig& rig, Motion& motion);

/// Gives the root these speeds, along the way that it went. Keys that are not finite are ignored.
void apply_speed_curve(std::vector<SpeedKey> curve, Motion& motion);

}  // namespace throng::clips
