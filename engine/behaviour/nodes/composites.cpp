// Composites keep no state of their own: their children's marks say where they are.
#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

using Children = std::span<const BehaviourNode* const>;

/// The end where none is running.
Children::iterator running_child(Children children, const Mind& mind) {
    return std::find_if(children.begin(), children.end(),
                        [&](const BehaviourNode* child) { return child->is_running(mind); });
}

bool are_tests(Children children) {
    return std::all_of(children.begin(), children.end(),
                       [](const BehaviourNode* child) { return child->is_test(); });
}

bool are_barred(Children children, const Mind& mind) {
    return std::all_of(children.begin(), children.end(),
                       [&](const BehaviourNode* child) { return child->is_barred(mind); });
}

class SequenceNode final : public BehaviourNode {
public:
    explicit SequenceNode(BehaviourCompiler& /*compiler*/) {}

    bool is_test() const override { return are_tests(children()); }
    bool is_barred(const Mind& mind) const override {
        for (const BehaviourNode* child : children()) {
            const bool barred = child->is_barred(mind);
            if (barred || !child->is_test()) {
                return barred;
            }
        }
        return false;
    }

private:
    NodeStatus update(Mind& mind, bool /*starting*/) const override {
        const Children all = children();
        const auto running = running_child(all, mind);
        for (auto child = running == all.end() ? all.begin() : running; child != all.end(); ++child) {
            if (const NodeStatus status = (*child)->tick(mind); status != NodeStatus::success) {
                return status;
            }
        }
        return NodeStatus::success;
    }
};

/// A child that ran for a while and then failed is spent. If it were tried again at once it would interrupt
/// the next one for ever, so it waits until its opening conditions have been seen to fail.
class SelectorNode final : public BehaviourNode {
public:
    explicit SelectorNode(bool interrupts) : interrupts_(interrupts) {}

    bool is_test() const override { return are_tests(children()); }
    bool is_barred(const Mind& mind) const override { return are_barred(children(), mind); }
    std::string explain(int /*reason*/) const override { return "It has no branches."; }

private:
    NodeStatus update(Mind& mind, bool /*starting*/) const override {
        const Children all = children();
        const auto running = running_child(all, mind);
        for (auto child = interrupts_ || running == all.end() ? all.begin() : running; child != all.end();
             ++child) {
            bool& spent = (*child)->mark(mind.state()).spent;
            if (spent) {
                spent = !(*child)->is_barred(mind);
                continue;
            }
            if (const NodeStatus status = (*child)->tick(mind); status != NodeStatus::failure) {
                if (running != all.end() && running != child) {
                    (*running)->halt(mind);
                }
                return status;
            }
            spent = child == running && !(*child)->is_barred(mind);
        }
        return all.empty() ? fail_for(mind, 0) : NodeStatus::failure;
    }

    bool interrupts_;
};

class RandomSelectorNode final : public BehaviourNode {
public:
    explicit RandomSelectorNode(BehaviourCompiler& compiler) {
        for (const PropertyReader& row :
             read_table(compiler.inputs().node().tables, compiler.inputs().type(), "chances")) {
            weights_.push_back(row.get<float>("weight"));
        }
        weights_.resize(compiler.child_count(), 1);
    }

    bool is_barred(const Mind& mind) const override { return are_barred(children(), mind); }

private:
    /// Among those not yet tried; null when none is left.
    const BehaviourNode* pick(const Mind& mind, float share) const {
        const auto weight = [&](std::size_t index) {
            return children()[index]->mark(mind.state()).spent ? 0 : weights_[index];
        };
        float total = 0;
        for (std::size_t index = 0; index < weights_.size(); ++index) {
            total += weight(index);
        }
        const BehaviourNode* picked = nullptr;
        float left = share * total;
        for (std::size_t index = 0; index < weights_.size() && left >= 0; ++index) {
            picked = weight(index) > 0 ? children()[index] : picked;
            left -= weight(index);
        }
        return picked;
    }

    NodeStatus update(Mind& mind, bool /*starting*/) const override {
        const Children all = children();
        const auto running = running_child(all, mind);
        Random dice = mind.dice(id());
        for (const BehaviourNode* child = running != all.end() ? *running : pick(mind, dice.uniform());
             child != nullptr; child = pick(mind, dice.uniform())) {
            if (const NodeStatus status = child->tick(mind); status != NodeStatus::failure) {
                return status;
            }
            child->mark(mind.state()).spent = true;
        }
        return NodeStatus::failure;
    }

    std::vector<float> weights_;
};

class ParallelNode final : public BehaviourNode {
public:
    explicit ParallelNode(BehaviourCompiler& compiler) : ends_(chosen<Ends>(compiler.inputs(), "ends")) {}

private:
    enum class Ends { all, any, first };

    bool is_ended_by(const BehaviourNode* child, NodeStatus status) const {
        return ends_ == Ends::all ? status == NodeStatus::failure
                                  : ends_ == Ends::any || child == children().front();
    }

    NodeStatus update(Mind& mind, bool /*starting*/) const override {
        const Orders before = mind.orders();
        NodeStatus whole = NodeStatus::success;
        for (const BehaviourNode* child : children()) {
            bool& spent = child->mark(mind.state()).spent;
            if (spent) {
                continue;
            }
            const NodeStatus status = child->tick(mind);
            spent = status != NodeStatus::running;
            if (!spent) {
                whole = NodeStatus::running;
            } else if (is_ended_by(child, status)) {
                mind.orders() = before;
                return status;
            }
        }
        return whole;
    }

    Ends ends_;
};

NodeType root_type() {
    NodeType type = ticked_type(
        "", {node_key::kBehaviourRoot,
             "Root",
             "Where the tree starts, and starts again when it has ended. It chooses among several branches "
             "as a selector does.",
             {},
             {},
             kMostBranches,
             [](BehaviourCompiler& /*compiler*/) -> CompiledBehaviour {
                 return std::make_unique<SelectorNode>(true);
             }});
    type.form = Form::origin;
    return type;
}

NodeType selector_type() {
    return ticked_type(
        "Flow",
        {behaviour_key::kSelector,
         "Selector",
         "Runs the first of its branches that does not fail. A branch further left has the higher priority.",
         {{"interrupts", "Higher branches interrupt",
           "While a branch runs, those to its left are tried again, and take over if they can.", true}},
         {},
         kMostBranches,
         [](BehaviourCompiler& compiler) -> CompiledBehaviour {
             return std::make_unique<SelectorNode>(compiler.get<bool>("interrupts"));
         }});
}

NodeType random_selector_type() {
    NodeType type = ticked_type("Flow", {behaviour_key::kRandomSelector,
                                         "Random selector",
                                         "Runs one of its branches, picked at random. If that fails, it "
                                         "picks among the rest.",
                                         {},
                                         {},
                                         kMostBranches,
                                         make_node<RandomSelectorNode>});
    type.tables = {
        {"chances",
         "Chances",
         "A row for each branch, from the left. A branch with no row has the weight 1.",
         {{"weight", "Weight", "Twice the weight is picked twice as often, and 0 never.", 1.0F, 0, 1000}}}};
    return type;
}

NodeType parallel_type() {
    return ticked_type(
        "Flow",
        {behaviour_key::kParallel,
         "Parallel",
         "Runs all its branches together, such as walking and looking. Where two give the same kind of "
         "order, the one on the right is followed.",
         {choice_property("ends", "Ends", "Branches that still run are then stopped.",
                          {{"all", "When all succeed or one fails"},
                           {"any", "When any branch ends"},
                           {"first", "When the leftmost branch ends"}})},
         {},
         kMostBranches,
         make_node<ParallelNode>});
}

}  // namespace

std::vector<NodeType> composite_types() {
    return {ticked_type("Flow", {behaviour_key::kSequence,
                                 "Sequence",
                                 "Runs its branches one after another, and fails as soon as one fails.",
                                 {},
                                 {},
                                 kMostBranches,
                                 make_node<SequenceNode>}),
            selector_type(), random_selector_type(), parallel_type(), root_type()};
}

}  // namespace throng
