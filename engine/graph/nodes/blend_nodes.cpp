// The blend tree, and the blends of two and of several poses.
#include <numeric>

#include "engine/graph/nodes/mixing.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

struct NoState {};

/// A tree plays its output, and the output what is linked to it.
class PassOn final : public PlainStateNode<NoState> {
public:
    explicit PassOn(const PoseNode* input) : input_(input) {}

private:
    void enter(const AgentContext& /*context*/, const Cue& /*cue*/) const override {}
    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        return input_->play(context, cue, program);
    }

    const PoseNode* input_;
};

CompiledPose compile_tree(NodeCompiler& compiler) {
    for (const Node& node : compiler.graph().nodes) {
        if (node.parent == compiler.node().id && node.type == node_key::kOutput) {
            return std::make_unique<PassOn>(compiler.child(node.id));
        }
    }
    return fail("This blend tree has no output.", "Delete it, and add a new one.");
}

using Weights = std::array<float, kMostPoseInputs>;

struct BlendState {
    std::array<EasedWeight, kMostPoseInputs> weights;
    std::optional<Gait> gait;
};

class BlendNode final : public PlainStateNode<BlendState> {
public:
    /// One weight for two poses is the second one's share.
    BlendNode(const NodeCompiler& compiler, std::vector<const PoseNode*> poses,
              std::vector<const ValueNode*> weights)
        : poses_(std::move(poses)),
          weights_(std::move(weights)),
          sync_(compiler.get<bool>("sync")),
          easing_(compiler.get<float>("smoothing_s")) {}

    std::optional<SpeedRange> speed_range() const override {
        std::optional<SpeedRange> all;
        for (const PoseNode* pose : poses_) {
            if (const std::optional<SpeedRange> own = pose->speed_range()) {
                all = {std::min(all.value_or(*own).low_m_s, own->low_m_s),
                       std::max(all.value_or(*own).high_m_s, own->high_m_s)};
            }
        }
        return all;
    }

private:
    /// Weights that are all 0 go to the first pose.
    static Weights normalised(Weights weights) {
        const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
        for (float& weight : weights) {
            weight = total > 0 ? weight / total : 0;
        }
        weights[0] = total > 0 ? weights[0] : 1;
        return weights;
    }

    Weights asked(const AgentContext& context) const {
        if (weights_.size() < poses_.size()) {
            const float share = saturate(weights_[0]->value(context)[0]);
            return {1 - share, share};
        }
        Weights weights{};
        for (std::size_t index = 0; index < weights_.size(); ++index) {
            weights[index] = std::max(weights_[index]->value(context)[0], 0.0F);
        }
        return normalised(weights);
    }

    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        BlendState& state = state_of(context) = {};
        const Weights weights = asked(context);
        for (std::size_t index = 0; index < poses_.size(); ++index) {
            state.weights[index].value = weights[index];
        }
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        BlendState& state = state_of(context);
        Weights weights = asked(context);
        bool leapt = false;
        for (std::size_t index = 0; index < poses_.size(); ++index) {
            leapt = easing_.follow(state.weights[index], weights[index]) || leapt;
            weights[index] = state.weights[index].value;
        }
        weights = normalised(weights);

        Cue entry = cue;
        if (sync_ && !cue.gait) {
            entry.gait = a_tick_later(state.gait);
        }
        PoseMixer mixer(context, program, sync_);
        for (auto heaviest = std::max_element(weights.begin(), weights.end()); *heaviest > 0;
             heaviest = std::max_element(weights.begin(), weights.end())) {
            mixer.play(*poses_[heaviest - weights.begin()], entry, *heaviest);
            *heaviest = 0;
        }
        NodeOutput output = mixer.finish();
        output.jumped = output.jumped || leapt;
        state.gait = output.gait;
        return output;
    }

    std::vector<const PoseNode*> poses_;
    std::vector<const ValueNode*> weights_;
    bool sync_;
    Easing easing_;
};

CompiledPose compile_blend(NodeCompiler& compiler) {
    std::vector poses{compiler.pose_input("a"), compiler.pose_input("b")};
    return std::make_unique<BlendNode>(compiler, std::move(poses),
                                       std::vector{compiler.value_input("weight")});
}

CompiledPose compile_direct_blend(NodeCompiler& compiler) {
    std::vector<const PoseNode*> poses;
    std::vector<const ValueNode*> weights;
    for (int index = 0; index < pose_count(compiler.node().properties); ++index) {
        poses.push_back(compiler.pose_input(numbered("pose", index)));
        weights.push_back(compiler.value_input(numbered("weight", index)));
    }
    return std::make_unique<BlendNode>(compiler, std::move(poses), std::move(weights));
}

Ports direct_blend_ports(const Node& node, const Graph& graph) {
    Ports ports = pose_output_only(node, graph);
    for (int index = 0; index < pose_count(node.properties); ++index) {
        const std::string number = std::to_string(index + 1);
        ports.inputs.push_back({numbered("pose", index), "Pose " + number});
        ports.inputs.push_back({numbered("weight", index), "Weight " + number, DataType::number});
    }
    return ports;
}

PropertyType sync_property() {
    return {"sync", "Keep the feet in step", "The heaviest pose leads, and the others follow its stride.",
            true};
}

template <int... Indices>
std::vector<PropertyType> direct_blend_properties(std::integer_sequence<int, Indices...> /*indices*/) {
    return {pose_count_property(),
            only_where([](const Properties& stored, const Graph&) { return Indices < pose_count(stored); },
                       {numbered("weight", Indices), "Weight " + std::to_string(Indices + 1),
                        "This pose's share is its weight over the sum of them all.", 1.0F, 0, 1})...,
            sync_property(), Easing::property()};
}

}  // namespace

NodeType blend_tree_type() {
    return {.key = node_key::kBlendTree,
            .label = "Blend tree",
            .help = "Holds clips, blends and values, and plays whatever is linked to its output.",
            .category = "Graphs",
            .contents = Contents::blend_tree,
            .allowed_in = {Contents::blend_tree, Contents::state_machine},
            .ports = pose_output_only,
            .compile_pose = compile_tree};
}

NodeType output_type() {
    return {.key = node_key::kOutput,
            .label = "Output",
            .help = "The pose that the blend tree plays. Each tree has one.",
            .allowed_in = {Contents::blend_tree},
            .ports = [](const Node& /*node*/, const Graph& /*graph*/) -> Ports {
                return {{{"pose", "Pose"}}, {}};
            },
            .compile_pose = [](NodeCompiler& compiler) -> CompiledPose {
                return std::make_unique<PassOn>(compiler.pose_input("pose"));
            },
            .form = Form::result};
}

NodeType blend_type() {
    return {.key = "blend",
            .label = "Blend",
            .help = "Mixes two poses, and the ways in which they move the agent.",
            .properties = {{"weight", "Weight", "0 is all A, and 1 is all B.", 0.5F, 0, 1},
                           sync_property(),
                           Easing::property()},
            .category = "Blending",
            .allowed_in = {Contents::blend_tree},
            .ports = [](const Node& /*node*/, const Graph& /*graph*/) -> Ports {
                return {{{"a", "A"}, {"b", "B"}, {"weight", "Weight", DataType::number}}, {{"pose", "Pose"}}};
            },
            .compile_pose = compile_blend};
}

NodeType direct_blend_type() {
    return {
        .key = "direct_blend",
        .label = "Direct blend",
        .help = "Mixes several poses, each by a weight of its own. With all weights at 0 it plays the first.",
        .properties = direct_blend_properties(std::make_integer_sequence<int, kMostPoseInputs>()),
        .category = "Blending",
        .allowed_in = {Contents::blend_tree},
        .ports = direct_blend_ports,
        .compile_pose = compile_direct_blend};
}

}  // namespace throng
