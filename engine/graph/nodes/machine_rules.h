// A state machine's transitions and actions, bound to an agent's parameters.
#pragma once

#include <vector>

#include "engine/graph/nodes/fade.h"

namespace throng {

class NodeCompiler;

/// When a transition may be taken.
///
/// A trigger is used up in two steps, so that a nested machine that it leads into can still tell from it
/// where to start: `take` hides it from all other tests, and `forget` ends that within the same tick.
class Guard {
public:
    Guard(const TransitionSettings& settings, const NodeCompiler& compiler);

    /// One with no conditions and no exit time is never open.
    bool is_open(const AgentContext& context, const Playback& progress) const;
    /// Whether it holds for a machine that is only now entered.
    bool is_open_on_entry(const AgentContext& context) const;
    bool conditions_hold(const AgentContext& context, bool with_taken = false) const;
    /// Whether taking it now would use up a trigger.
    bool is_triggered(const AgentContext& context) const;
    void take(const AgentContext& context) const;
    void forget(const AgentContext& context) const;

private:
    struct Bound {
        Condition condition;
        int parameter = -1;  ///< Without one it never holds.
        bool is_trigger = false;

        bool holds(const AgentContext& context, bool with_taken) const;
    };

    /// With any condition enough, the first that holds; otherwise all.
    std::span<const Bound> deciding(const AgentContext& context) const;

    std::vector<Bound> conditions_;
    bool needs_all_;
    std::optional<float> exit_time_;
};

/// One of a state's tables of actions.
class Actions {
public:
    Actions(const Node& state, const TableType& table, const NodeCompiler& compiler);

    /// `seconds` scales what is added to numbers that are not whole.
    void run(const AgentContext& context, float seconds = 1) const;

private:
    struct Bound {
        StateAction action;
        int parameter = 0;
        DataType type = DataType::number;
        Numbers initial{};
    };

    std::vector<Bound> actions_;
};

}  // namespace throng
