// The second stage of a generated clip: a foot's prints, its roll on each and its swing to the next.
#pragma once

#include <vector>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/analysis/mannequin/gait.h"

namespace throng::mannequin {

/// In the world. A pitch is positive with the heel up.
struct FootPose {
    Vec3 ankle;
    float heading = 0;
    float pitch = 0;
    float toe_pitch = 0;
};

struct Footstep {
    Interval time;    ///< From touch-down to lift-off.
    Placement print;  ///< Under the ankle of the flat foot.
    float landing_pitch = 0;
    float leaving_pitch = 0;
    float landing_s = 1;  ///< From touch-down until the foot is flat.
    float leaving_s = 1;  ///< From when it starts to roll off until lift-off.
};

class FootTrack {
public:
    /// Plans the steps of the left (0) or right foot that cover `time`.
    FootTrack(const Gait& gait, int side, Interval time);

    FootPose at(float time_s) const;
    const std::vector<Footstep>& steps() const { return steps_; }

private:
    Placement print_for(Interval stance) const;
    Placement standing_print(float time_s) const;
    void plan_roll(Footstep& step, Interval stance) const;
    FootPose swing(const Footstep& from, const Footstep& to, float time_s) const;

    Gait gait_;
    float side_;
    std::vector<Footstep> steps_;
};

}  // namespace throng::mannequin
