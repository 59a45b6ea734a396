#pragma once

#include "engine/core/math.h"

namespace throng {

/// What steering asks of an agent, in the world.
struct Intent {
    Vec2 velocity;
    float heading = 0;
    float turn_rate = 0;  ///< Of a steady turn, which velocity and heading both go on to follow.
};

/// How a body would follow its intent: it takes up a change over about a second. Its future is the desired
/// trajectory that animation tries to match.
struct Course {
    Intent intent;
    Vec2 velocity;
    Vec2 acceleration;
    float heading = 0;
    float turn_rate = 0;

    /// A course that already does as the intent says.
    static Course steady(const Intent& intent);

    /// The course some time later, if the intent holds.
    Course after(float seconds) const;
    /// How far it gets in that time.
    Vec2 travel(float seconds) const;
};

}  // namespace throng
