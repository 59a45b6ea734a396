// A pack's behaviour nodes and value nodes.
#include "engine/behaviour/behaviour_compiler.h"
#include "engine/behaviour/move_outcome.h"
#include "engine/graph/data_types.h"
#include "engine/runtime/plugins/pack_call.h"
#include "engine/runtime/plugins/pack_types.h"

namespace throng {
namespace {

class PackBehaviourNode final : public BehaviourNode {
public:
    explicit PackBehaviourNode(PackNode node) : node_(std::move(node)) {}

    bool is_barred(const Mind& mind) const override {
        if (node_.type.is_barred == nullptr) {
            return false;
        }
        const PackCall call = call_for(mind);
        return node_.type.is_barred(&call) != 0;
    }

    float score(const Mind& mind) const {
        if (node_.type.score == nullptr) {
            return -1;
        }
        const PackCall call = call_for(mind);
        return fit_to_type({node_.type.score(&call)}, DataType::number)[0];
    }

    std::string explain(int reason) const override {
        return reason < kFirstMoveReason
                   ? node_.type.reasons[reason]
                   : move_failure_text(static_cast<MoveProgress::State>(reason - kFirstMoveReason));
    }

private:
    PackCall call_for(const Mind& mind) const {
        PackCall call(node_, mind.context(), state_bytes_in(mind));
        call.children = children();
        return call;
    }

    std::size_t state_bytes() const override { return node_.type.state_bytes; }

    NodeStatus update(Mind& mind, bool starting) const override {
        PackCall call = call_for(mind);
        call.starting = starting ? 1 : 0;
        call.may_act = true;
        const Orders before = mind.orders();
        const int status = node_.type.tick(&call);
        if (!starting) {
            forget_failure(mind);
        }
        if (status == THRONG_RUNNING) {
            return NodeStatus::running;
        }
        mind.orders() = before;
        if (status == THRONG_SUCCESS) {
            return NodeStatus::success;
        }
        return call.reason >= 0 ? fail_for(mind, call.reason) : NodeStatus::failure;
    }

    PackNode node_;
};

class PackValueNode final : public ValueNode {
public:
    explicit PackValueNode(NodeCompiler& compiler) : node_(compiler) {}

    Numbers value(const AgentContext& context) const override {
        const PackCall call(node_, context, nullptr);
        return fit_to_type(to_numbers(node_.type.evaluate(&call)),
                           data_type_of_setting(node_.type.output_kind));
    }

private:
    PackNode node_;
};

}  // namespace

float score_of(const BehaviourNode& node, const Mind& mind) {
    const auto* scored = dynamic_cast<const PackBehaviourNode*>(&node);
    return scored != nullptr ? scored->score(mind) : -1;
}

Result<std::unique_ptr<BehaviourNode>> compile_pack_behaviour(BehaviourCompiler& compiler) {
    PackNode node(compiler.inputs());
    for (int index = 0; index < node.type.setting_count; ++index) {
        if (node.type.settings[index].kind == THRONG_CLIP && node.settings[index].named) {
            compiler.needs_clip(node.settings[index].named);
        }
    }
    return std::make_unique<PackBehaviourNode>(std::move(node));
}

Result<std::unique_ptr<ValueNode>> compile_pack_value(NodeCompiler& compiler, std::string_view /*output*/) {
    return std::make_unique<PackValueNode>(compiler);
}

}  // namespace throng
