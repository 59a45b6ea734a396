// Moves the ends of stances that have been found to the very frames of touch-down and lift-off. `speed` is
// that of the stiller of heel and ball, in m/s.
#pragma once

#include "engine/analysis/clip/body_track.h"
#include "engine/analysis/clip/stances.h"

namespace throng::clips {

inline constexpr int kShortestSwingFrames = 6;
/// The most by which a stance is lengthened into the other foot's.
inline constexpr int kMostOverlapFrames = 3;
/// The least that a foot rises in a step on the spot.
inline constexpr float kLiftLegs = 0.022F;

/// A small step is slow throughout, so a stance's ends are also held against the swing beside them.
void sharpen(const BodyTrack& body, const std::vector<float>& speed, Flags& planted);

/// Noise in a leg's joints swings the foot to and fro as fast as a slow step does, but hardly lifts it.
/// So the ends of a slow swing are taken from the height of the sole.
void refit_slow_edges(const BodyTrack& body, const FootTrack& foot, const std::vector<float>& speed,
                      Flags& planted);

/// A walker's heel bears weight before it is still, and the toes after the ball has left. So where one long
/// stance only just meets the next, both are lengthened towards the overlap that a walk has.
void overlap_walking_stances(const BodyTrack& body, Stances& stances);

}  // namespace throng::clips
