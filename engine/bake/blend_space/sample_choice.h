// Which stretches of which clips become samples, and where they lie.
#pragma once

#include <span>
#include <vector>

#include "engine/bake/blend_space/cuts.h"
#include "engine/graph/blend_space/blend_space_node.h"
#include "engine/graph/motion_set.h"

namespace throng {

/// A row of the node's table, with its clip.
struct RowClip {
    SampleRow row;
    std::string name;
    std::shared_ptr<const Motion> motion;
    bool operator==(const RowClip&) const = default;
};

/// The nearest of the eight main directions, in degrees above -180.
float main_direction(float direction);

/// Where a motion lies on the axes. One that is nearly straight, or nearly in one of the eight main
/// directions, is placed exactly so: a few degrees are no reason to blend in another clip.
BlendPoint place_of(const Going& going, std::span<const BlendAxis> axes);

/// The user's own come first, so that they win over duplicates.
std::vector<BlendSample> choose_samples(const MotionSet& locomotion, const BlendSpaceSettings& settings,
                                        std::span<const RowClip> rows);

}  // namespace throng
