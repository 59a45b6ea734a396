// What a behaviour asks of its agent. Actions only state these; steering and animation carry them out.
#pragma once

#include <optional>

#include "engine/graph/graph.h"
#include "engine/graph/situation.h"

namespace throng {

/// The value of a link of the type DataType::place.
struct Place {
    enum class Kind { nowhere, spot, interest_point, exit, agent };

    Kind kind = Kind::nowhere;
    int index = 0;  ///< In the scene's list of its kind, or an agent's row.
    Vec3 position;
};

/// The position is in the first three numbers. All zeros are nowhere.
Numbers to_numbers(const Place& place);
Place to_place(const Numbers& numbers);

struct MoveOrder {
    Id by;  ///< The node that asks.
    Place goal;
    float pace_m_s = 1.3F;
    float within_m = 0.6F;  ///< How near is there.
    bool passing = false;   ///< It will go on from there, and need not slow down.
    /// At an interest point it takes a slot, and stays in it until the order ends. It then plays the
    /// slot's exit clip, before it follows any other order.
    bool uses_slot = true;
};

struct PushOrder {
    Id prop;  ///< None to push the target, which is an agent.
    Place target;
    Vec3 amount;
    Vec3 point;  ///< Relative to the body's middle.
    enum class Kind { impulse, force, torque } kind = Kind::impulse;
    bool relative = false;  ///< In the body's axes, not the world's.
};

/// They are cleared before each tick of the tree, so an order lasts as long as its action runs.
struct Orders {
    std::optional<MoveOrder> move;
    std::optional<Vec3> look_at;  ///< One that stands also turns to it.
    Performance performance;
    std::optional<PushOrder> push;
    Numbers sign{};  ///< Shown to other agents, so that a group can agree: a place in a queue.
};

}  // namespace throng
