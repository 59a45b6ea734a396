// What a motion leaves on the ground: its root path and its footprints.
#pragma once

#include <array>
#include <vector>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/rig.h"
#include "ui/viewport/decals.h"

namespace throng {

struct FootMark {
    int leg = 0;
    int first_frame = 0;
    int last_frame = 0;
    Placement placement;  ///< Of the ankle, facing along the foot.
};

std::vector<FootMark> find_footprints(const Rig& rig, const Motion& motion);

struct TrailStyle {
    std::array<Rgba, 2> feet{};  ///< Left and right.
    Rgba path = 0;
    Rgba warning = 0;
    float foot_length_m = 0;
    Vec2 shift;  ///< Of the whole trail.
};

/// Adds the part of the trail that is within some seconds of a frame. Feet that are down then are brighter,
/// and footprints that overlap their leg's `slides` are ringed.
void add_trail(Decals& decals, const Motion& motion, std::span<const FootMark> footprints,
               std::span<const std::vector<Interval>> slides, float frame, const TrailStyle& style);

}  // namespace throng
