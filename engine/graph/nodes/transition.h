// What state machines store, read into plain values: transitions, their conditions, and states' actions.
#pragma once

#include <vector>

#include "engine/graph/node_registry.h"

namespace throng {

/// Whose transitions may cut a running one short. Those from Any State always may.
enum class Interruption { none, current, next, current_then_next, next_then_current };

/// Of a vector, a condition or an action takes one number; a condition may take the length.
enum class VectorPart { x, y, z, w, length };

struct Condition {
    enum class Test { on, off, above, below, equal, unequal, size_above, size_below };

    Id parameter;
    VectorPart part = VectorPart::x;
    Test test = Test::on;
    float value = 0;

    bool holds(const Numbers& held) const;
};

/// How one pose gives way to another.
struct FadeSettings {
    float duration_s = 0;
    bool inertialise = false;  ///< Only the new pose plays, and the difference from the old one dies away.
    bool sync = false;         ///< The new pose starts in step with the old one.
    float offset = 0;          ///< The share of its length at which the new pose starts otherwise.
};

struct TransitionSettings {
    std::vector<Condition> conditions;
    bool needs_all = true;  ///< Otherwise any one condition will do.
    bool has_exit_time = false;
    float exit_time = 0;  ///< In lengths of the state that is left.
    int priority = 0;     ///< The highest is tried first; among equals, the oldest.
    Interruption interruption = Interruption::none;
    FadeSettings fade;
};

struct StateAction {
    enum class Kind { fire, clear, set, add, reset };

    Id parameter;
    Kind kind = Kind::fire;
    VectorPart part = VectorPart::x;
    float value = 0;
};

/// Properties: "match", "has_exit_time", "exit_time", "duration_s", "blend", "sync", "offset", "priority"
/// and "interruption". Table: "conditions".
const NodeType& transition_type();
TransitionSettings read_transition(const Link& link, const Graph& graph);
/// A row of a transition's "conditions".
Properties condition_row(const Condition& condition);

/// The tables that a node has for being a state: "on_enter", "on_update" and "on_exit".
const std::vector<TableType>& action_tables();
std::vector<StateAction> read_actions(const Node& state, const TableType& table, const Graph& graph);

/// The new pose's weight when a share of a crossfade's time has passed.
float crossfade_weight(float share);
/// The half-life of an inertialised change that is to be over in this time.
float inertial_half_life_s(float duration_s);

}  // namespace throng
