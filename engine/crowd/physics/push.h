#pragma once

#include <optional>

#include "engine/behaviour/orders.h"

namespace throng {

/// A shove that changes an agent's speed by this much, on top of any stagger, knocks it down.
inline constexpr float kFallingSpeed = 2.4F;

/// A push on an agent or a rigid prop. Amounts are newton seconds, newtons or newton metres.
struct Push {
    PushOrder order;
    float seconds = 0;                ///< Of a force or a torque, which lasts at least a tick.
    std::optional<Vec3> world_point;  ///< Where it lands, in place of the order's point.
};

/// What a push gives a body in one tick, in the world's axes.
struct Impulse {
    Vec3 linear;
    Vec3 point;
    Vec3 angular;  ///< Besides what the point gives.
};

/// `middle` is the body's middle, with the body's axes.
inline Impulse impulse_of(const Push& push, const Transform& middle) {
    const PushOrder& order = push.order;
    const Quat axes = order.relative ? middle.rotation : Quat{};
    const Vec3 amount = axes * order.amount * (order.kind == PushOrder::Kind::impulse ? 1 : kTickSeconds);
    if (order.kind == PushOrder::Kind::torque) {
        return {{}, middle.position, amount};
    }
    return {amount, push.world_point.value_or(middle.position + axes * order.point), {}};
}

}  // namespace throng
