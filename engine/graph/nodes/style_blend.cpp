#include "engine/graph/nodes/mixing.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

float speed_of(const NodeOutput& output) {
    return length(output.ahead.position) / kLookAheadSeconds;
}

/// 0 for a body that stands, and 1 for one that travels.
float travelling(float speed_m_s) {
    return smoothstep(0.05F, 0.4F, speed_m_s);
}

/// Standing stays standing, and the slowest and the fastest gaits stand for each other.
float scale_speed(float speed, const SpeedRange& from, const SpeedRange& to) {
    if (speed < from.low_m_s || from.high_m_s <= from.low_m_s) {
        return from.low_m_s > 0 ? std::min(speed * to.low_m_s / from.low_m_s, to.high_m_s) : to.low_m_s;
    }
    return mix(to.low_m_s, to.high_m_s, saturate((speed - from.low_m_s) / (from.high_m_s - from.low_m_s)));
}

/// Adds style minus neutral to the base. The neutral gait goes straight at the style's own speed, so the
/// difference holds neither turn nor stride length, and the base keeps both.
class StyleBlend final : public PlainStateNode<EasedWeight> {
public:
    StyleBlend(NodeCompiler& compiler, const PoseNode& base, const PoseNode& style, const PoseNode& neutral)
        : base_(base),
          style_(style),
          neutral_(neutral),
          amount_(compiler.value_input("amount")),
          easing_(compiler.get<float>("smoothing_s")),
          whole_body_(compiler.resources().rig().skeleton.size(), 1),
          base_range_(base.speed_range()),
          style_range_(style.speed_range()) {}

private:
    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        state_of(context) = {saturate(amount_->value(context)[0])};
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        EasedWeight& amount = state_of(context);
        const bool leapt = easing_.follow(amount, saturate(amount_->value(context)[0]));
        NodeOutput output = base_.play(context, cue, program);
        output.jumped = output.jumped || leapt;
        if (amount.value == 0) {
            return output;
        }
        const float scale = context.stride_scale * context.tempo;
        const float speed = speed_of(output) / scale;
        Cue straight = following({.weight = cue.weight * amount.value, .restart = cue.restart}, output.gait);
        straight.straight_m_s =
            scale * (base_range_ && style_range_ ? scale_speed(speed, *base_range_, *style_range_) : speed);
        const NodeOutput styled = style_.play(context, straight, program);
        straight.straight_m_s = speed_of(styled);
        const NodeOutput neutral = neutral_.play(context, following(straight, styled.gait), program);

        // A style that cannot stand has nothing to say about standing.
        const float weight =
            amount.value * (1 - travelling(speed_of(styled) / scale) * (1 - travelling(speed)));
        program.add_difference(weight, whole_body_);
        if (weight > 0.5F && output.gait && styled.gait && styled.contacts != 0) {
            output.contacts &= styled.contacts;
        }
        carry_jump(styled, output);
        carry_jump(neutral, output);
        return output;
    }

    const PoseNode& base_;
    const PoseNode& style_;
    const PoseNode& neutral_;
    const ValueNode* amount_;
    Easing easing_;
    std::vector<float> whole_body_;
    std::optional<SpeedRange> base_range_;
    std::optional<SpeedRange> style_range_;
};

/// A second copy of the base if that is a clip or a blend space, and otherwise the project's locomotion.
Node own_neutral(const Node& base) {
    const bool can_be_copied = base.type == node_key::kClip || base.type == node_key::kBlendSpace;
    return can_be_copied ? base : Node{.type = node_key::kBlendSpace};
}

CompiledPose compile_style_blend(NodeCompiler& compiler) {
    const PoseNode* base = compiler.pose_input("base");
    const PoseNode* style = compiler.pose_input("style");
    const PoseNode* neutral = compiler.is_linked("neutral") ? compiler.pose_input("neutral")
                              : base != nullptr ? compiler.helper(own_neutral(*compiler.source_of("base")))
                                                : nullptr;
    if (base == nullptr || style == nullptr || neutral == nullptr) {
        return nullptr;
    }
    return std::make_unique<StyleBlend>(compiler, *base, *style, *neutral);
}

}  // namespace

NodeType style_blend_type() {
    return {.key = "style_blend",
            .label = "Style blend",
            .help =
                "Lays the manner of a few straight gaits, such as a limp, over the base, which keeps its "
                "speed and its turns. The manner is how Style differs from Neutral; with nothing linked "
                "there, from the base going straight.",
            .properties = {{"amount", "Amount", "0 is the base alone, and 1 the whole style.", 1.0F, 0, 1},
                           Easing::property()},
            .category = "Blending",
            .allowed_in = {Contents::blend_tree},
            .ports = [](const Node& /*node*/, const Graph& /*graph*/) -> Ports {
                return {{{"base", "Base"},
                         {"style", "Style"},
                         optional_pose("neutral", "Neutral"),
                         {"amount", "Amount", DataType::number}},
                        {{"pose", "Pose"}}};
            },
            .compile_pose = compile_style_blend};
}

}  // namespace throng
