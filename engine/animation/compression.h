// Clip compression, in two steps. The bake rounds keys to a grid, within a tolerance; the bundle's file then
// packs them without loss. So the preview plays exactly the keys that a game does.
#pragma once

#include <string>
#include <string_view>

#include "engine/animation/clip.h"

namespace throng {

inline constexpr float kMostClipTolerance = 0.01F;
/// The tolerance also holds for skin this far from a joint.
inline constexpr float kSkinDistance = 0.1F;

/// Rounds a clip's keys so that no joint moves by more than half the tolerance, which leaves the other half
/// for a loop that is cut from the clip and rounded again. With 0 it changes nothing.
void round_keys(Clip& clip, const Skeleton& skeleton, float tolerance_m);

/// Keys that were not rounded take their full size.
std::string pack_keys(const Clip& clip);

/// Fills in `clip.keys`, which has its size. False if the bytes are not those of so many keys.
bool unpack_keys(std::string_view packed, Clip& clip);

}  // namespace throng
