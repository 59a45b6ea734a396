#pragma once

#include <optional>

#include "engine/behaviour/orders.h"

namespace throng {

/// A shove that changes an agent's speed by this much, on top of any stagger, knocks it down.
inline constexpr float kFallingSpeed = 2.4F;

/// A push on an agent or a rigid prop. Amounts are newton seconds, newtons or newton metres.
struct Push {
    PushOrder order;
    float seconds = 0;  ///< Of a force or a torque, which lasts at least a tick.
    /// Where it lands, in place of the order's point. It then stays on that spot of the body.
    std::optional<Vec3> world_point;
    bool turns_with_body = false;    ///< It starts in the world's axes, and then keeps to the body's.
    std::optional<Vec3> body_point;  ///< What `world_point` becomes.
};

/// What a push gives a body in one tick, in the world's axes.
struct Impulse {
    Vec3 linear;
    Vec3 point;
    Vec3 angular;  ///< Besides what the point gives.
};

/// `middle` is the body's middle, with the body's axes. The first call ties the push to the body.
Impulse next_impulse(Push& push, const Transform& middle);

}  // namespace throng
