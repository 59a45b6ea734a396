// Where agents start, and what they wish for, in each scenario.
#pragma once

#include "engine/crowd/agents.h"
#include "engine/crowd/crowd_settings.h"
#include "engine/graph/motion_set.h"

namespace throng {

/// The speeds that an agent's motions give it.
struct Gaits {
    const MotionSet& motions;
    float speed_scale = 1;  ///< The agent's speed for one of the motions'.
    float pace = 1;         ///< The speed that it chooses, for one that it is asked for.

    float choose(float speed) const { return nearest(speed * pace); }
    float nearest(float speed) const {
        return nearest_steady_speed(motions, speed / speed_scale) * speed_scale;
    }
};

struct Start {
    Placement placement;
    Errand errand;
};

Start start_of(const CrowdSettings& settings, int agent, const Gaits& gaits, Random& random);

/// One with a goal is on every tick, and a wanderer every three seconds.
bool is_due_for_update(const Errand& errand, std::int64_t tick, int agent);
/// Sets the wish of an errand that is due.
void update_errand(const CrowdSettings& settings, int agent, const Gaits& gaits, Agents& agents);

/// Sets the wish of an errand that has a goal on the open plane.
void head_for_goal(const Placement& placement, const Gaits& gaits, Errand& errand);

/// The share of the agents with goals that are within a metre of them; 0 where none has one.
float share_arrived(const Agents& agents);

}  // namespace throng
