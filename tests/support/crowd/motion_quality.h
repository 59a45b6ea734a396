#pragma once

#include <span>

#include "tests/support/crowd/tracks.h"

namespace throng::test {

/// How a crowd moves, judged only by where its joints are. A foot supports the body on the ticks when its
/// ankle or toe is within 3 cm of that joint's own floor level.
struct MotionQuality {
    float speed_m_s = 0;
    float turn_deg_s = 0;
    float overlap = 0;       ///< The share of agents and ticks with another agent within 0.3 m.
    float slide_cm_s = 0;    ///< Mean speed of the stillest support, over the calmer two thirds of the ticks.
    float skate_cm_s = 0;    ///< Its 90th percentile at a walking pace, for the worst agent.
    float grounded = 0;      ///< The share of ticks with a support.
    float floor_cm = 0;      ///< The lowest floor level of a foot joint.
    float pops_per_min = 0;  ///< Ticks on which a joint accelerates as no body does.
    float stretch = 0;       ///< The largest relative change in the length of a thigh or shin.
};

/// The share of the agents that have another within 0.3 m.
float share_touching(const Agents& agents);

/// Every agent needs two legs.
MotionQuality judge_motion(std::span<const Track> tracks);
/// Runs the crowd for so long, and measures all but the first second.
MotionQuality measure_motion(Runtime& runtime, float seconds);

/// Expects little slide, with feet on the floor, whole bones and few pops.
void expect_sound(const MotionQuality& quality, float most_slide_cm_s, float least_grounded = 0.7F,
                  float most_pops_per_min = 5);

}  // namespace throng::test
