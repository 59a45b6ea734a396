// Keeps planted feet where they landed.
//
// While a foot is planted, the motion of the point that it rests on (the heel, then the ball) is taken
// out of it, so it still rolls. Once it lifts, the difference dies away.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/animation/leg_ik.h"
#include "engine/animation/motion.h"
#include "engine/core/spring.h"

namespace throng {

struct FootLockState {
    struct Foot {
        Vec2 heel;  ///< Where the animation had it on the last tick, in the world.
        Vec2 ball;
        Vec2 offset;  ///< From the animated foot to the shown one, in the world.
        Vec2 offset_rate;
        float hold = 0;  ///< 0 free, 1 locked.
        float lift = 0;  ///< Brings a planted sole to the floor.
        float lift_rate = 0;
    };

    std::array<Foot, kMaxLegs> feet;
    float crouch = 0;  ///< How far the body is lowered so that the legs reach.
    float crouch_rate = 0;
    bool started = false;
};

class FootLocker {
public:
    explicit FootLocker(const Rig& rig);

    /// Runs one tick on a model pose that stands at `placement`. Bit n of `contacts` plants leg n.
    void apply(FootLockState& state, const Placement& placement, std::uint8_t contacts, PoseSpan model) const;

private:
    struct Limb {
        Leg leg;
        LegSolver solver;
        Sole sole;
    };

    Vec3 follow_foot(const Limb& limb, FootLockState::Foot& foot, bool planted, bool started,
                     const Placement& placement, Vec2 forward, PoseView model) const;

    std::vector<Limb> limbs_;
    SpringStep release_;
    SpringStep settle_;
};

/// Locks the feet all through a motion, as an agent that played it would.
void lock_feet(Motion& motion, const Rig& rig);

}  // namespace throng
