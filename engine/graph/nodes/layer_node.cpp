#include "engine/graph/nodes/bone_mask.h"
#include "engine/graph/nodes/clip_node.h"
#include "engine/graph/nodes/mixing.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

bool is_additive(const Properties& stored, const Graph& /*graph*/) {
    return stored_or<std::string>(stored, "mode", "") == "additive";
}

/// A bit for each leg that the mask moves.
std::uint8_t legs_in(const Rig& rig, const std::vector<float>& mask) {
    std::uint8_t legs = 0;
    for (std::size_t leg = 0; leg < rig.legs.size(); ++leg) {
        legs |= mask[rig.legs[leg].knee] > 0 ? 1 << leg : 0;
    }
    return legs;
}

class LayerNode final : public PlainStateNode<EasedWeight> {
public:
    explicit LayerNode(NodeCompiler& compiler)
        : base_(compiler.pose_input("base")),
          layer_(compiler.pose_input("layer")),
          weight_(compiler.value_input("weight")),
          sync_(compiler.get<bool>("sync")),
          easing_(compiler.get<float>("smoothing_s")),
          mask_(bone_mask(compiler.resources().rig(), chosen<BodyPart>(compiler, "mask"),
                          compiler.get<std::string>("joint"))),
          legs_(legs_in(compiler.resources().rig(), mask_)) {
        if (std::count(mask_.begin(), mask_.end(), 1.0F) == 0) {
            compiler.problem(
                Severity::warning,
                "The layer moves nothing on a body that lacks this part. Choose another part, or "
                "a joint that the body has.");
        }
        if (!is_additive(compiler.node().properties, compiler.graph())) {
            return;
        }
        if (compiler.is_linked("reference")) {
            reference_ = compiler.pose_input("reference");
        } else if ((first_frame_ = motion_of_clip(layer_)) == nullptr && layer_ != nullptr) {
            compiler.problem(Severity::error,
                             "An additive layer that is not a single clip needs a pose to differ from. Link "
                             "one to \"Reference\".");
        }
    }

private:
    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        state_of(context) = {saturate(weight_->value(context)[0])};
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        EasedWeight& weight = state_of(context);
        const bool leapt = easing_.follow(weight, saturate(weight_->value(context)[0]));
        NodeOutput output = base_->play(context, cue, program);
        output.jumped = output.jumped || leapt;
        if (weight.value == 0) {
            return output;
        }
        const Cue own{.weight = cue.weight * weight.value, .restart = cue.restart};
        const NodeOutput layer = layer_->play(context, sync_ ? following(own, output.gait) : own, program);
        carry_jump(layer, output);
        if (reference_ != nullptr) {
            carry_jump(reference_->play(context, following(own, layer.gait), program), output);
            program.add_difference(weight.value, mask_);
        } else if (first_frame_ != nullptr) {
            program.sample(*first_frame_, 0, 0);
            program.add_difference(weight.value, mask_);
        } else {
            program.overlay(weight.value, mask_);
            // A leg that the layer lifts is not held where the base has it.
            output.contacts &= weight.value > 0.3F ? layer.contacts | ~legs_ : ~0;
        }
        return output;
    }

    const PoseNode* base_;
    const PoseNode* layer_;
    const ValueNode* weight_;
    bool sync_;
    Easing easing_;
    std::vector<float> mask_;
    std::uint8_t legs_;
    // An additive layer has one of these two.
    const PoseNode* reference_ = nullptr;
    const Motion* first_frame_ = nullptr;
};

Ports layer_ports(const Node& node, const Graph& graph) {
    Ports ports{{{"base", "Base"}, {"layer", "Layer"}, {"weight", "Weight", DataType::number}},
                {{"pose", "Pose"}}};
    if (is_additive(node.properties, graph)) {
        ports.inputs.push_back(optional_pose("reference", "Reference"));
    }
    return ports;
}

PropertyType joint_property() {
    return only_where(
        [](const Properties& stored, const Graph& /*graph*/) {
            return stored_or<std::string>(stored, "mask", "") == "from_joint";
        },
        {.key = "joint",
         .label = "Joint",
         .help = "The layer moves this joint and all that hangs from it.",
         .initial = std::string("spine"),
         .picker = Picker::joint});
}

}  // namespace

NodeType layer_type() {
    return {
        .key = "layer",
        .label = "Layer",
        .help = "Plays a pose on a part of the body, such as a wave over a walk. The base moves the agent.",
        .properties = {choice_property("mode", "Mode",
                                       "Override replaces the base. Additive adds how the layer differs from "
                                       "a Reference pose, or with none linked from its own first frame.",
                                       {{"override", "Override"}, {"additive", "Additive"}}),
                       choice_property("mask", "Part of the body", "The joints that the layer moves.",
                                       {{"upper_body", "Upper body"},
                                        {"lower_body", "Lower body"},
                                        {"arms", "Arms"},
                                        {"left_arm", "Left arm"},
                                        {"right_arm", "Right arm"},
                                        {"head", "Head"},
                                        {"whole_body", "Whole body"},
                                        {"from_joint", "From a joint"}}),
                       joint_property(),
                       {"weight", "Weight", "The layer starts afresh each time that this leaves 0.", 1.0F, 0,
                        1},
                       {"sync", "Keep in step", "The layer follows the base's stride.", false},
                       Easing::property()},
        .category = "Blending",
        .allowed_in = {Contents::blend_tree},
        .ports = layer_ports,
        .compile_pose = [](NodeCompiler& compiler) -> CompiledPose {
            return std::make_unique<LayerNode>(compiler);
        }};
}

}  // namespace throng
