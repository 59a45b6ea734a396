// A few figures that say how a body carries itself in a take. None depends on the body's size.
#pragma once

#include "engine/analysis/clip/root_track.h"

namespace throng::clips {

/// The least and the most leave out a few stray frames.
struct Spread {
    float least = 0;
    float usual = 0;
    float most = 0;
};

/// Where a hand is from its shoulder, in arm lengths: it hangs at a height of -1.
struct HandBearing {
    Spread height{-1, -1, -1};
    float ahead = 0;
    float range = 0;
};

struct Bearing {
    float duration_s = 0;
    Spread height;  ///< Of the pelvis, as a share of its standing height.
    Spread tilt;    ///< Of the trunk, from upright.
    bool starts_down = false;
    bool ends_down = false;

    float reach_legs = 0;  ///< How far the root gets from its start; for a cycle, in one lap.
    float turn = 0;        ///< The same for its heading, unsigned.
    float speed_paces = 0;
    float fastest_spin_rad_s = 0;

    float longest_flight_s = 0;
    float airborne = 0;            ///< The share of frames with no foot down.
    bool every_foot_lands = true;  ///< Is planted at some time.
    bool every_foot_steps = true;  ///< Is both planted and lifted.
    bool feet_move_together = false;

    float stir_paces = 0;  ///< The speed of the liveliest joint about the root, in its livelier moments.
    float top_stir_paces = 0;
    float nod_rad_s = 0;               ///< The head's mean rate of turning on the body.
    std::array<HandBearing, 2> hands;  ///< Hanging, for a generic rig.

    bool is_ever_down() const;
};

Bearing bearing_of(const Rig& rig, const Take& take, const GroundedTake& grounded);

}  // namespace throng::clips
