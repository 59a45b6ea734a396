// The stretches of a motion that would make good loops.
#pragma once

#include <memory>
#include <vector>

#include "engine/graph/blend_space/cycle.h"

namespace throng {

/// Up to this a loop looks as if it had been captured so.
inline constexpr float kGoodFlaw = 1;
/// Up to this it is still better than having no such gait at all.
inline constexpr float kWorstFlaw = 3;

struct Cut {
    int first = 0;
    int last = 0;
    Going going;
    /// Grows with the mismatch of its ends, and with changes of speed, turn and rhythm within it.
    float flaw = 0;
    bool is_cycle = false;  ///< All of a motion that loops already.
};

Cut whole_cut(const Motion& motion, const Rig& rig);

/// All of a loop. Of a raw take, each stride from a touch-down to the same foot's next, each few steps
/// from standing to standing, and the calmest loop of each stand.
std::vector<Cut> find_cuts(const Motion& motion, const Rig& rig);

/// A stretch, closed into a loop.
std::shared_ptr<const Motion> loop_of(const std::shared_ptr<const Motion>& motion, const Cut& cut);

}  // namespace throng
