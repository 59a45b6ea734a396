#include "engine/graph/nodes/fade.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

class SwitchNode final : public PlainStateNode<Fade> {
public:
    SwitchNode(std::vector<const PoseNode*> poses, const ValueNode* choice, const FadeSettings& settings)
        : poses_(std::move(poses)), choice_(choice), settings_(settings) {}

private:
    int wanted(const AgentContext& context) const {
        const auto last = static_cast<float>(poses_.size() - 1);
        return static_cast<int>(std::lround(std::clamp(choice_->value(context)[0], 0.0F, last)));
    }

    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        state_of(context) = {.current = wanted(context)};
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        Fade& fade = state_of(context);
        if (const int target = wanted(context); target != fade.current) {
            poses_[fade.current]->leave(context);
            fade.begin(target, settings_);
        }
        return fade.play(poses_, context, cue, program);
    }

    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        return static_cast<const SwitchNode&>(earlier).poses_.size() <= poses_.size() &&
               PlainStateNode::resume(earlier, earlier_block, block);
    }

    std::vector<const PoseNode*> poses_;
    const ValueNode* choice_;
    FadeSettings settings_;
};

bool is_by_number(const Properties& stored, const Graph& /*graph*/) {
    return stored_or<std::string>(stored, "by", "") == "int";
}

bool is_by_flag(const Properties& stored, const Graph& graph) {
    return !is_by_number(stored, graph);
}

/// The last input is the one that chooses.
Ports switch_ports(const Node& node, const Graph& graph) {
    Ports ports = pose_output_only(node, graph);
    if (is_by_flag(node.properties, graph)) {
        ports.inputs = {{"pose_1", "When off"}, {"pose_2", "When on"}, {"on", "On", DataType::flag}};
        return ports;
    }
    for (int index = 0; index < pose_count(node.properties); ++index) {
        ports.inputs.push_back({numbered("pose", index), "When " + std::to_string(index)});
    }
    ports.inputs.push_back({"number", "Number", DataType::whole});
    return ports;
}

CompiledPose compile_switch(NodeCompiler& compiler) {
    const std::vector<Port> inputs = switch_ports(compiler.node(), compiler.graph()).inputs;
    std::vector<const PoseNode*> poses(inputs.size() - 1);
    for (std::size_t index = 0; index < poses.size(); ++index) {
        poses[index] = compiler.pose_input(inputs[index].key);
    }
    return std::make_unique<SwitchNode>(std::move(poses), compiler.value_input(inputs.back().key),
                                        read_fade({compiler.node().properties, compiler.type().properties}));
}

}  // namespace

NodeType switch_type() {
    std::vector<PropertyType> properties{
        choice_property("by", "Switch by", "What chooses the pose.",
                        {{"bool", "On or off"}, {"int", "Whole number"}}),
        only_where(is_by_flag, {"on", "On", "Plays the second pose.", false}),
        only_where(is_by_number, pose_count_property()),
        only_where(is_by_number, {"number", "Number", "The pose to play, from 0. Beyond the last, the last.",
                                  0, 0, kMostPoseInputs - 1})};
    for (PropertyType& property : fade_properties()) {
        properties.push_back(std::move(property));
    }
    return {.key = "switch",
            .label = "Switch",
            .help = "Plays one of its poses, and blends over when another is chosen.",
            .properties = std::move(properties),
            .category = "Blending",
            .allowed_in = {Contents::blend_tree},
            .ports = switch_ports,
            .compile_pose = compile_switch};
}

}  // namespace throng
