#include "engine/crowd/physics/ragdoll_node.h"

#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

class RagdollNode final : public PlainStateNode<float> {
public:
    RagdollNode(const PoseNode* pose, const ValueNode* limp, const ValueNode* strength)
        : pose_(pose), limp_(limp), strength_(strength) {}

    Numbers probe(const AgentContext& context) const override { return {state_of(context)}; }

private:
    void enter(const AgentContext& context, const Cue& /*cue*/) const override { state_of(context) = 1; }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        const float strength = strength_->value(context)[0];
        state_of(context) = limp_->value(context)[0] != 0 ? 0 : strength < 1 ? std::max(strength, 0.0F) : 1;
        return pose_->play(context, cue, program);
    }

    const PoseNode* pose_;
    const ValueNode* limp_;
    const ValueNode* strength_;
};

CompiledPose compile_ragdoll(NodeCompiler& compiler) {
    const PoseNode* pose = compiler.pose_input("pose");
    const ValueNode* limp = compiler.value_input("limp");
    return std::make_unique<RagdollNode>(pose, limp, compiler.value_input("strength"));
}

}  // namespace

NodeType ragdoll_node_type() {
    return {
        .key = kRagdollNodeKey,
        .label = "Ragdoll",
        .help = "Hands the body over to physics, whose muscles follow the pose, or go limp.",
        .properties =
            {{"limp", "Limp", "It drops, and gets up again once this is off.", false},
             {"strength", "Muscle strength",
              "At 1 it keeps to the pose, and costs nothing. Below that it sways and sags, and at 0 "
              "it is limp.",
              1.0F, 0, 1}},
        .category = "Physics",
        .allowed_in = {Contents::blend_tree},
        .compile_pose = compile_ragdoll,
        .fixed_ports = {
            {{"pose", "Pose"}, {"limp", "Limp", DataType::flag}, {"strength", "Strength", DataType::number}},
            {{"pose", "Pose"}}}};
}

std::vector<const PoseNode*> ragdoll_nodes(const CompiledGraph& graph) {
    std::vector<const PoseNode*> nodes;
    for (const auto& node : graph.pose_nodes()) {
        if (dynamic_cast<const RagdollNode*>(node.get()) != nullptr) {
            nodes.push_back(node.get());
        }
    }
    return nodes;
}

float asked_strength(std::span<const PoseNode* const> nodes, AgentContext context) {
    ++context.tick;
    float least = 1;
    for (const PoseNode* node : nodes) {
        least = node->is_playing(context) ? std::min(least, node->probe(context)[0]) : least;
    }
    return least;
}

}  // namespace throng
