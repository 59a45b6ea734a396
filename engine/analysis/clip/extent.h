// Which of a clip's frames are motion, and whether they go round.
#pragma once

#include <optional>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/rig.h"

namespace throng::clips {

struct Extent {
    Interval usable;
    /// For a clip made to loop, one lap: `usable`, and a frame more where the last does not repeat the first.
    std::optional<Interval> cycle;
};

Extent find_extent(const Rig& rig, const Clip& clip);
Extent extent_of(const ClipMeasures& measures);

}  // namespace throng::clips
