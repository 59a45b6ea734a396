// A blend space as a regular grid of cycles. Engines blend clips but do not warp them, and most have no
// sync markers, so the cycles are recorded from our own player, warped and in one foot phase.
#pragma once

#include "engine/export/kit/kit_clips.h"

namespace throng {

struct GridAxis {
    AxisKind kind = AxisKind::free;
    int index =
        -1;  ///< Among the space's axes; -1 for a turn or a direction that it covers by warping alone.
};

/// A space's axes, the most telling first. A grid has the first three of them.
std::vector<GridAxis> rank_axes(const BlendSpace& space);

inline constexpr std::size_t kMostGridAxes = 3;

/// Adds the cycles to the kit. `held` has the values of the free axes that are not among `axes`.
std::vector<GridLayer> record_grid(const BlendSpace& space, std::span<const GridAxis> axes,
                                   const BlendPoint& held, const std::string& name, Id owner,
                                   KitClips& clips);

}  // namespace throng
