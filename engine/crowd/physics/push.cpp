#include "engine/crowd/physics/push.h"

namespace throng {

Impulse next_impulse(Push& push, const Transform& middle) {
    PushOrder& order = push.order;
    if (push.world_point) {
        push.body_point = inverse(middle) * *push.world_point;
        push.world_point.reset();
    }
    if (push.turns_with_body && !order.relative) {
        order.amount = inverse(middle.rotation) * order.amount;
        order.point = inverse(middle.rotation) * order.point;
        order.relative = true;
    }
    const Quat axes = order.relative ? middle.rotation : Quat{};
    const Vec3 amount = axes * order.amount * (order.kind == PushOrder::Kind::impulse ? 1 : kTickSeconds);
    if (order.kind == PushOrder::Kind::torque) {
        return {{}, middle.position, amount};
    }
    return {amount, push.body_point ? middle * *push.body_point : middle.position + axes * order.point, {}};
}

}  // namespace throng
