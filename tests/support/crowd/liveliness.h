// Whether a wandering crowd looks alive: what slide and pops do not show.
#pragma once

#include <span>

#include "tests/support/crowd/tracks.h"

namespace throng::test {

struct Liveliness {
    /// From a wish for a direction over 45° off, until the agent goes within 30° of it, or of the way that it
    /// steers round the others. The mean, and the 90th percentile.
    float turn_s = 0;
    float slow_turn_s = 0;
    /// The longest that any agent steers for somewhere and its feet do not take turns.
    float longest_stall_s = 0;
    /// The share of the seconds under way in which the feet repeat what they did at most 0.3 s earlier.
    float repeating = 0;
    /// The mean correlation between two agents' strides: 1 on a march, and about 0 among strangers.
    float in_step = 0;
    /// The 99.9th percentile of a knee's change of speed from one tick to the next, in degrees a tick, at a
    /// walking pace.
    float knee_jerk_deg = 0;
};

Liveliness judge_liveliness(std::span<const Track> tracks);

}  // namespace throng::test
