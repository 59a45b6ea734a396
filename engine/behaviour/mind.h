#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/behaviour/world.h"
#include "engine/graph/pose_node.h"

namespace throng {

/// Ticks as a tree stores them, which last for over a year.
using TreeTick = std::int32_t;

/// The nearest number of ticks; at least 0, and at most a month's.
TreeTick ticks_in(float seconds);

/// The start of an agent's state. Those of its nodes follow.
struct alignas(8) MindState {
    TreeTick next_thought = 0;
    int tree = -1;
    Orders orders;
    Id behaviour;
    std::uint32_t takes = 0;
    std::uint64_t seed = 0;  ///< 0 until its first tick.
};

/// One agent while its tree is ticked. Nothing that it reads changes during the tick, so a value is the
/// same whenever it is asked for, and is worked out only if a node needs it.
class Mind {
public:
    Mind(const AgentContext& context, World& world, std::byte* state);
    Mind(const Mind&) = delete;
    Mind& operator=(const Mind&) = delete;

    const AgentContext& context() const { return context_; }
    World& world() const { return world_; }
    int agent() const { return context_.agent; }
    TreeTick now() const { return static_cast<TreeTick>(context_.tick); }
    Vec3 position() const { return world_.position(context_.agent); }
    std::byte* state() const { return state_; }

    Numbers read(const ValueNode* input) const { return input->value(context_); }
    float number(const ValueNode* input) const { return read(input)[0]; }
    Place place(const ValueNode* input) const { return to_place(read(input)); }
    /// Where it is now, if it is an agent; nowhere if that agent has left.
    Place tracked(Place place) const;

    /// The same numbers for one agent, node and moment, and unrelated ones otherwise.
    Random dice(Id node, std::int64_t moment) const {
        return Random(own().seed + node.value, static_cast<std::uint64_t>(moment));
    }
    Random dice(Id node) const { return dice(node, context_.tick); }

    /// Only a node that then returns `running` may add to them.
    Orders& orders() { return own().orders; }
    /// A number for a performance that the agent has not used before.
    std::uint32_t new_take() { return ++own().takes; }
    /// Makes the agent think on that tick, if it would not before.
    void wake_at(TreeTick tick) { own().next_thought = std::min(own().next_thought, tick); }
    /// Whether that tick has come. If not, the agent will think on it.
    bool has_reached(TreeTick tick) {
        if (now() < tick) {
            wake_at(tick);
        }
        return now() >= tick;
    }

    /// It holds from the next tick.
    void set_property(int parameter, ParameterScope scope, const Numbers& value);
    /// Ends the tick.
    void write_properties();

private:
    static constexpr int kMostWrites = 64;  ///< Of different properties in a tick; more are written at once.

    struct Write {
        int parameter;
        Numbers value;
    };

    MindState& own() const { return *std::launder(reinterpret_cast<MindState*>(state_)); }

    AgentContext context_;
    World& world_;
    std::byte* state_;
    int write_count_ = 0;
    std::array<Write, kMostWrites> writes_;
};

}  // namespace throng
