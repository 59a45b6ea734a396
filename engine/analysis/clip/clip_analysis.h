#pragma once

#include <vector>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/rig.h"

namespace throng {

/// Measures a normalised clip of the rig. It needs no tuning for any clip.
ClipMeasures measure_clip(const Rig& rig, const Clip& clip);

/// The clip as it plays on its own rig, with the corrections applied: cleaned, levelled, trimmed, split
/// into root and pose, its loop closed, and mirrored if asked.
Motion build_motion(const Rig& rig, const Clip& clip, const ClipMeasures& measures,
                    const ClipCorrections& corrections = {});

/// How well any stretch of the clip would loop.
LoopQuality measure_loop(const Rig& rig, const Clip& clip, const ClipMeasures& measures, Interval time);

/// What one foot does in a motion, with a value for each frame.
struct FootCurves {
    std::vector<float> height_m;   ///< Of the sole's lowest point.
    std::vector<float> speed_m_s;  ///< Of its stillest point, over the ground.
    std::vector<Interval> slides;  ///< Where it is planted yet moves visibly, in the source clip's time.
    float slide_m_s = 0;           ///< Its mean speed while planted.
};

/// One for each leg.
std::vector<FootCurves> foot_curves(const Rig& rig, const Motion& motion);

Travel mean_travel(const Motion& motion);

}  // namespace throng
