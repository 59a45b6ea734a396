// Keeps planted feet where they landed.
//
// While a foot is planted, the motion of the point that it rests on (the ankle, then the ball) is taken
// out of it, so it still rolls. A leg that falls short raises its heel, and the body sinks. Once the foot
// lifts, the difference dies away.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/animation/leg_ik.h"
#include "engine/animation/motion.h"
#include "engine/core/spring.h"

namespace throng {

/// Of eight agents, each in its own lane. All zeros are a fresh start.
struct FootLockState {
    struct Foot {
        Vec2s ankle;  ///< Where the animation had it on the last tick, in the world.
        Vec2s ball;
        Vec2s offset;  ///< From the animated foot to the shown one, in the world.
        Vec2s offset_rate;
        Floats hold;  ///< 0 free, 1 locked.
        Floats lift;  ///< Brings a planted sole to the floor.
        Floats lift_rate;
    };

    Floats started;  ///< 1 after the first tick.
    Floats crouch;   ///< How far the body is lowered so that the legs reach.
    Floats crouch_rate;
    std::array<Foot, kMaxLegs> feet;
};

/// Where eight agents stand, and on what.
struct Stances {
    Vec2s position = Vec2();
    Floats heading = 0;
    PerLane<std::uint8_t> contacts{};  ///< Bit n plants leg n.

    void set(int lane, const Placement& placement, std::uint8_t planted) {
        position.set(lane, placement.position);
        heading.set(lane, placement.heading);
        contacts[lane] = planted;
    }
};

class FootLocker {
public:
    explicit FootLocker(const Rig& rig);

    /// Runs one tick on model poses.
    void apply(FootLockState& state, const Stances& stances, PoseLanes model) const;

private:
    struct Limb {
        Leg leg;
        LegSolver solver;
        Sole sole;
    };

    Vec3s follow_foot(const Limb& limb, FootLockState::Foot& foot, const Floats& started,
                      const Vec2s& position, const Vec2s& forward, PoseLanesView model) const;
    static Vec3s raise_heel(const Limb& limb, const Vec3s& target, PoseLanes model);

    std::vector<Limb> limbs_;
    SpringStep release_;
    SpringStep settle_;
    SpringStep sink_;
};

/// Locks the feet all through a motion, as an agent that played it would.
void lock_feet(Motion& motion, const Rig& rig);

}  // namespace throng
