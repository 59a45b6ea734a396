#include "engine/graph/blend_space/blend_space_node.h"

#include "engine/graph/blend_space/blend_player.h"
#include "engine/graph/node_compiler.h"

namespace throng {
namespace {

constexpr float kLargestInput = 1e6F;
/// Ticks between one agent's plans. What is planned is eased over far longer.
constexpr int kPlanInterval = 4;

class BlendSpaceNode final : public PoseNode {
public:
    BlendSpaceNode(NodeCompiler& compiler, std::shared_ptr<const BlendSpace> space)
        : space_(std::move(space)), player_(*space_) {
        for (const BlendAxis& axis : space_->axes()) {
            const bool has_input = axis.kind == AxisKind::free || compiler.is_linked(axis.key);
            inputs_.push_back(has_input ? compiler.value_input(axis.key) : nullptr);
        }
    }

    const std::shared_ptr<const BlendSpace>& space() const { return space_; }

    Numbers probe(const AgentContext& context) const override {
        return state_in<BlendState>(context.block).point;
    }

    std::optional<SpeedRange> speed_range() const override {
        std::optional<SpeedRange> range;
        for (const BlendSample& sample : space_->samples()) {
            if (sample.cycle.gait != GaitKind::standing && sample.cycle.velocity.z > 0) {
                const float speed = length(sample.cycle.velocity);
                const SpeedRange known = range.value_or(SpeedRange{speed, speed});
                range = {std::min(known.low_m_s, speed), std::max(known.high_m_s, speed)};
            }
        }
        return range;
    }

private:
    float input(int axis, const AgentContext& context) const {
        const float value = inputs_[axis]->value(context)[0];
        return std::isnan(value) ? 0 : std::clamp(value, -kLargestInput, kLargestInput);
    }

    /// What steering asks, but for the inputs that are linked.
    AskedMotion asked(const AgentContext& context) const {
        AskedMotion motion = asked_motion(context);
        const auto linked = [&](AxisKind kind) {
            const int axis = space_->axis(kind);
            return axis >= 0 && inputs_[axis] != nullptr ? axis : -1;
        };
        if (const int turn = linked(AxisKind::turn); turn >= 0) {
            motion.turn_rad_s = radians(input(turn, context));
        }
        if (const int direction = linked(AxisKind::direction); direction >= 0) {
            motion.direction = radians(wrap_degrees(input(direction, context)));
        }
        if (const int axis = linked(AxisKind::speed); axis >= 0) {
            const float speed = input(axis, context);
            motion.speed_m_s = std::abs(speed);
            motion.direction += speed < 0 && std::abs(motion.direction) < kPi / 2 ? kPi : 0;
        }
        return motion;
    }

    BlendRequest request(const AgentContext& context, const Cue& cue) const {
        const AskedMotion motion = cue.straight_m_s ? AskedMotion{*cue.straight_m_s} : asked(context);
        const float speed = motion.speed_m_s / (context.stride_scale * context.tempo);
        const float turn = motion.turn_rad_s / context.tempo;
        const Vec2 way = quick_direction(motion.direction);
        const bool is_signed = space_->axis(AxisKind::direction) < 0;
        BlendRequest result{.motion = {way * (space_->axis(AxisKind::speed) < 0 ? 1 : speed), turn},
                            .tempo = context.tempo,
                            .plans = (context.tick + context.agent) % kPlanInterval == 0};
        for (int axis = 0; axis < std::ssize(inputs_); ++axis) {
            switch (space_->axes()[axis].kind) {
                case AxisKind::speed:
                    result.point[axis] = is_signed && way.z < -0.5F ? -speed : speed;
                    break;
                case AxisKind::turn:
                    result.point[axis] = degrees(turn);
                    break;
                case AxisKind::direction:
                    result.point[axis] = wrap_degrees(degrees(motion.direction));
                    break;
                case AxisKind::free:
                    result.point[axis] = input(axis, context);
                    break;
            }
        }
        return result;
    }

    std::size_t state_bytes() const override { return sizeof(BlendState); }

    void enter(const AgentContext& context, const Cue& cue) const override {
        // Agents that all start on one tick must not march in step.
        Cue scattered = cue;
        scattered.start = cue.start > 0 ? cue.start : context.random.uniform();
        BlendState& state = state_in<BlendState>(context.block) =
            player_.start(request(context, cue), scattered);
        state.progress = cue.start;
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        NodeOutput output =
            player_.play(request(context, cue), cue, state_in<BlendState>(context.block), program);
        output.step.position = output.step.position * context.stride_scale;
        output.ahead.position = output.ahead.position * context.stride_scale;
        return output;
    }

    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        const auto& old = static_cast<const BlendSpaceNode&>(earlier);
        const BlendState& before = old.state_in<BlendState>(earlier_block);
        BlendState& state = state_in<BlendState>(block) = before;
        if (old.space_ == space_) {
            return true;
        }
        const std::vector<BlendSample>& samples = space_->samples();
        state.island = -1;
        state.part_count = 0;
        for (const BlendState::Part& part : std::span(before.parts).first(before.part_count)) {
            const SampleKey& key = old.space_->samples()[part.sample].key;
            const auto found = std::find_if(samples.begin(), samples.end(),
                                            [&](const BlendSample& sample) { return sample.key == key; });
            if (found != samples.end()) {
                state.parts[state.part_count++] = {static_cast<int>(found - samples.begin()), part.weight,
                                                   part.aim, part.planned};
            }
        }
        return state.part_count > 0;
    }

    std::shared_ptr<const BlendSpace> space_;
    BlendPlayer player_;
    std::vector<const ValueNode*> inputs_;  ///< For each axis; null for one that follows steering.
};

}  // namespace

Result<std::unique_ptr<PoseNode>> compile_blend_space(NodeCompiler& compiler) {
    Result<std::shared_ptr<const BlendSpace>> space = compiler.resources().blend_space(compiler.node());
    if (!space) {
        return fail(space.error());
    }
    return std::make_unique<BlendSpaceNode>(compiler, std::move(*space));
}

std::shared_ptr<const BlendSpace> blend_space_of(const PoseNode* node) {
    const auto* blend = dynamic_cast<const BlendSpaceNode*>(node);
    return blend != nullptr ? blend->space() : nullptr;
}

}  // namespace throng
