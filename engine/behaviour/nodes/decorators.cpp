#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

class InvertNode final : public BehaviourNode {
public:
    explicit InvertNode(BehaviourCompiler& /*compiler*/) {}

    bool is_test() const override { return children()[0]->is_test(); }
    bool is_barred(const Mind& mind) const override { return is_test() && !children()[0]->is_barred(mind); }
    std::string explain(int /*reason*/) const override { return "Its branch succeeded."; }

private:
    NodeStatus update(Mind& mind, bool /*starting*/) const override {
        const NodeStatus status = children()[0]->tick(mind);
        if (status == NodeStatus::running) {
            return status;
        }
        return status == NodeStatus::failure ? NodeStatus::success : fail_for(mind, 0);
    }
};

/// Its state counts the rounds.
class RepeatNode final : public StatefulNode<int> {
public:
    explicit RepeatNode(BehaviourCompiler& compiler)
        : times_(compiler.value_input("times")), goes_on_(compiler.get<bool>("despite_failure")) {}

    bool is_barred(const Mind& mind) const override { return !goes_on_ && children()[0]->is_barred(mind); }

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        int& rounds = state_of(mind);
        rounds = starting ? 0 : rounds;
        const bool was_running = children()[0]->is_running(mind);
        const NodeStatus status = children()[0]->tick(mind);
        if (status == NodeStatus::running || (status == NodeStatus::failure && !goes_on_)) {
            return status;
        }
        const float times = mind.number(times_);
        if (static_cast<float>(++rounds) >= times && times > 0) {
            return NodeStatus::success;
        }
        if (was_running && status == NodeStatus::success) {
            mind.wake_at(mind.now() + 1);
        }
        return NodeStatus::running;
    }

    const ValueNode* times_;
    bool goes_on_;
};

/// Its state is the tick from which it may run again.
class CooldownNode final : public StatefulNode<TreeTick> {
public:
    explicit CooldownNode(BehaviourCompiler& compiler) : seconds_(compiler.value_input("seconds")) {}

    bool is_barred(const Mind& mind) const override { return children()[0]->is_barred(mind); }
    std::string explain(int /*reason*/) const override { return "It is too soon since the last time."; }

private:
    NodeStatus update(Mind& mind, bool /*starting*/) const override {
        TreeTick& ready = state_of(mind);
        if (mind.now() < ready) {
            return fail_for(mind, 0);
        }
        forget_failure(mind);
        const NodeStatus status = children()[0]->tick(mind);
        if (status == NodeStatus::success) {
            ready = mind.now() + ticks_in(mind.number(seconds_));
        }
        return status;
    }

    const ValueNode* seconds_;
};

template <typename Made>
CompiledBehaviour compile_decorator(BehaviourCompiler& compiler) {
    if (compiler.child_count() == 0) {
        return compiler.unfinished("It has no branch. Drag one from it to a node below.");
    }
    return std::make_unique<Made>(compiler);
}

class SubtreeNode final : public BehaviourNode {
public:
    bool is_test() const override { return children()[0]->is_test(); }
    bool is_barred(const Mind& mind) const override { return children()[0]->is_barred(mind); }

private:
    NodeStatus update(Mind& mind, bool /*starting*/) const override { return children()[0]->tick(mind); }
};

CompiledBehaviour compile_subtree(BehaviourCompiler& compiler) {
    if (!compiler.hang_behaviour(compiler.get<Id>("behaviour"))) {
        return compiler.unfinished("It has no behaviour to run. Choose one for it.");
    }
    return std::make_unique<SubtreeNode>();
}

}  // namespace

std::vector<NodeType> decorator_types() {
    return {
        ticked_type("Conditions", {behaviour_key::kInvert,
                                   "Invert",
                                   "Succeeds when its branch fails, and fails when it succeeds.",
                                   {},
                                   {},
                                   1,
                                   compile_decorator<InvertNode>}),
        ticked_type("Flow",
                    {behaviour_key::kRepeat,
                     "Repeat",
                     "Runs its branch again and again, until it fails.",
                     {{"times", "Times", "With 0 it goes on until it is interrupted.", 0, 0, 100000},
                      {"despite_failure", "Go on after a failure", "A failure counts as a round.", false}},
                     {{"times", "Times", DataType::whole}},
                     1,
                     compile_decorator<RepeatNode>}),
        ticked_type("Conditions",
                    {behaviour_key::kCooldown,
                     "Cooldown",
                     "Runs its branch, and fails for a while after that has succeeded.",
                     {seconds_property("seconds", "Rest, s", "How long until the branch may run again.", 10)},
                     {{"seconds", "Rest, s", DataType::number}},
                     1,
                     compile_decorator<CooldownNode>}),
        ticked_type("Flow",
                    {behaviour_key::kSubtree,
                     "Subtree",
                     "Runs another behaviour, and ends as it does.",
                     {node_property("behaviour", "Behaviour", "The one to run.", node_key::kBehaviour)},
                     {},
                     0,
                     compile_subtree})};
}

}  // namespace throng
