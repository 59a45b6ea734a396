// Records a blend space, held at one point, as a loop that an engine can play with no warping of its own.
#pragma once

#include "engine/animation/character.h"
#include "engine/graph/blend_space/blend_player.h"

namespace throng {

/// In the character's units.
struct CyclePlace {
    float speed_m_s = 0;
    float turn_deg_s = 0;
    float direction_deg = 0;
    BlendPoint free{};  ///< Counts on the space's free axes.

    bool operator==(const CyclePlace&) const = default;
};

class CyclePlayer {
public:
    /// The character must outlive it.
    CyclePlayer(const BlendSpace& space, const Character& character);
    CyclePlayer(const CyclePlayer&) = delete;
    CyclePlayer& operator=(const CyclePlayer&) = delete;

    /// The character's speed for one of the space's.
    float speed_scale() const { return retargeter_.stride_scale() * retargeter_.tempo(); }
    /// The even number of ticks that a stride takes there; 0 where the body stands.
    int stride_ticks(const CyclePlace& place) const;
    /// One stride from a left touch-down, with the right one half-way. With 0 ticks, a lap of standing.
    Motion record(const CyclePlace& place, int ticks) const;

private:
    BlendRequest request_for(const CyclePlace& place) const;
    int standing_ticks(const BlendState& state) const;

    const Character& character_;
    bool locks_feet_;
    BlendSpace space_;
    BlendPlayer player_;
    Retargeter retargeter_;
};

/// The sum of a motion's steps, each in the frame of the body that takes it.
Vec2 own_travel(const Motion& motion);

}  // namespace throng
