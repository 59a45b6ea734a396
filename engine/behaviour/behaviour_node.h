// A compiled node of a tree. It is immutable, and keeps what it must remember in its agent's state.
#pragma once

#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "engine/behaviour/behaviour_report.h"
#include "engine/behaviour/mind.h"

namespace throng {

/// What every node keeps for each agent.
struct alignas(8) NodeMark {
    TreeTick started = 0;
    TreeTick ended = 0;
    NodeStatus status = NodeStatus::idle;
    std::uint8_t reason = 0;  ///< Of its last failure: its place in `reasons`, plus 1.
    bool began = false;       ///< Its last start was more than a test that failed.
    bool spent = false;       ///< Its parent's note that it has had its turn.
    bool edited = false;      ///< It is running, but must start again.
};

class BehaviourNode {
public:
    virtual ~BehaviourNode() = default;

    /// Starts or resumes it. Unless it returns `running`, nothing below it is left running.
    NodeStatus tick(Mind& mind) const;
    /// Resets it and what runs below it, if it is running.
    void halt(const Mind& mind) const;
    bool is_running(const Mind& mind) const { return mark(mind.state()).status == NodeStatus::running; }

    /// Whether it is only a question, which is answered at once and changes nothing.
    virtual bool is_test() const { return false; }
    /// Whether the conditions that it opens with would now fail it. That of a test is its answer.
    virtual bool is_barred(const Mind& /*mind*/) const { return false; }

    Id id() const { return id_; }
    std::span<const BehaviourNode* const> children() const { return children_; }
    NodeMark& mark(std::byte* state) const {
        return *std::launder(reinterpret_cast<NodeMark*>(state + offset_));
    }
    const NodeMark& mark(const std::byte* state) const { return mark(const_cast<std::byte*>(state)); }
    /// The words for a mark's reason.
    virtual std::string explain(int /*reason*/) const { return {}; }

protected:
    /// `starting` is false when it is resumed.
    virtual NodeStatus update(Mind& mind, bool starting) const = 0;
    /// Its state is all zeros at first, and is kept from one run of the node to the next.
    virtual std::size_t state_bytes() const { return 0; }

    std::byte* state_bytes_in(const Mind& mind) const { return mind.state() + offset_ + sizeof(NodeMark); }
    /// `reason` is for `explain`, from 0 to 254.
    NodeStatus fail_for(const Mind& mind, int reason) const {
        mark(mind.state()).reason = static_cast<std::uint8_t>(reason + 1);
        return NodeStatus::failure;
    }
    void forget_failure(const Mind& mind) const { mark(mind.state()).reason = 0; }

private:
    friend class BehaviourCompiler;
    friend class Behaviours;

    Id id_;
    std::size_t offset_ = 0;
    std::vector<const BehaviourNode*> children_;
};

template <typename State>
class StatefulNode : public BehaviourNode {
    static_assert(std::is_trivially_copyable_v<State> && alignof(State) <= alignof(NodeMark));

protected:
    State& state_of(const Mind& mind) const {
        return *std::launder(reinterpret_cast<State*>(state_bytes_in(mind)));
    }
    std::size_t state_bytes() const override { return sizeof(State); }
};

/// Always fails, for a node that cannot do its work.
class BrokenNode final : public BehaviourNode {
public:
    explicit BrokenNode(std::string reason) : reason_(std::move(reason)) {}
    std::string explain(int /*reason*/) const override { return reason_; }

private:
    NodeStatus update(Mind& mind, bool /*starting*/) const override { return fail_for(mind, 0); }

    std::string reason_;
};

}  // namespace throng
