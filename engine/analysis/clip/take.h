// A stretch of a clip at the tick rate, which all measuring and building starts from.
#pragma once

#include "engine/analysis/clip/extent.h"
#include "engine/analysis/clip/series.h"

namespace throng::clips {

/// Filters must see what lies around a stretch, so a take has margins wherever the clip has more frames.
/// A cycle always has: it goes round again.
struct Take {
    Clip poses;
    Extent extent;
    Run wanted;         ///< The frames of the stretch itself; two or more.
    float start_s = 0;  ///< The clip's time at the first of them.
    float step_s = kTickSeconds;
    Flags mended;  ///< The frames from which a glitch was removed.

    float time_s(int frame) const { return start_s + static_cast<float>(frame - wanted.first) * step_s; }
};

struct TakeOptions {
    bool clean = true;
    /// Changes the tempo by up to half a tick in all, so that a frame falls on the stretch's very end.
    bool fit_ends = true;
};

Take make_take(const Rig& rig, const Clip& clip, const Extent& extent, Interval time,
               const TakeOptions& options = {});

/// The times of the take's flagged frames, within the clip's usable time.
std::vector<Interval> intervals_of(const Flags& flags, const Take& take);

/// The part of `time` that is within the clip, or none where that is shorter than a tick.
std::optional<Interval> within(const Extent& extent, Interval time);

}  // namespace throng::clips
