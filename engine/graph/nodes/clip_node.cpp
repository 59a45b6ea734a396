#include "engine/graph/nodes/clip_node.h"

#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

constexpr float kFastest = 5;          ///< Times the clip's own speed.
constexpr float kMostCatchUp = 0.3F;   ///< The share of a leader's cadence that goes to getting in step.
constexpr float kRateResponse = 0.1F;  ///< The share of the way back to its own rate that a tick takes.
constexpr float kSlowestGait = 0.1F;   ///< Metres a second.
constexpr float kComingToRestHalfLife = 0.2F;  ///< Of a clip that ends in mid-motion.

float last_frame(const Motion& motion) {
    return static_cast<float>(motion.frame_count() - 1);
}

/// The frames from `frame` on that hold so many cycles of the gait, but at most `most`.
float frames_for_cycles(const Motion& motion, float frame, float cycles, float most) {
    const int spans = motion.frame_count() - 1;
    auto index = static_cast<int>(frame);
    float span = static_cast<float>(index + 1) - frame;
    float frames = 0;
    for (; frames < most && (motion.loops || index < spans); ++index) {
        const float per_frame = motion.phase[index % spans + 1] - motion.phase[index % spans];
        if (per_frame > 0 && cycles <= per_frame * span) {
            return std::min(frames + cycles / per_frame, most);
        }
        cycles -= per_frame * span;
        frames += span;
        span = 1;
    }
    return most;
}

struct ClipState {
    float frame = 0;
    float progress = 0;
    float lag = 1;  ///< Its rate over its own, which eases back to 1 when it no longer follows another.
};

class ClipNode final : public PlainStateNode<ClipState> {
public:
    ClipNode(NodeCompiler& compiler, std::shared_ptr<const Motion> motion)
        : clip_(compiler.get<Id>("clip")),
          motion_(std::move(motion)),
          speed_(compiler.value_input("speed")),
          moves_agent_(compiler.get<bool>("root_motion")),
          starts_anywhere_(compiler.get<bool>("start_anywhere")) {
        for (int frame = 1; frame < motion_->frame_count(); ++frame) {
            speed_m_s_ += length(motion_->root[frame].position - motion_->root[frame - 1].position);
        }
        speed_m_s_ /= motion_->duration_s();
    }

    const Motion& motion() const { return *motion_; }
    /// The share of the clip that is shown.
    Numbers probe(const AgentContext& context) const override {
        return {state_of(context).frame / last_frame(*motion_)};
    }
    std::optional<SpeedRange> speed_range() const override {
        return speed_m_s_ > kSlowestGait ? std::optional(SpeedRange{speed_m_s_, speed_m_s_}) : std::nullopt;
    }

private:
    float own_rate(const AgentContext& context) const {
        return std::clamp(speed_->value(context)[0], 0.0F, kFastest) * context.tempo;
    }

    /// The frames to play in this tick to get towards the leader's phase; none where it has no stride.
    std::optional<float> rate_to_follow(float frame, const Gait& leader) const {
        const std::optional<Gait> own = gait_at(*motion_, frame, 1);
        if (!own) {
            return std::nullopt;
        }
        const float cycles = leader.cycles_per_s * kTickSeconds;
        const float behind = std::remainder(leader.phase - own->phase - cycles, 1.0F);
        return frames_for_cycles(*motion_, frame,
                                 cycles + std::clamp(behind, -kMostCatchUp * cycles, kMostCatchUp * cycles),
                                 kFastest);
    }

    void enter(const AgentContext& context, const Cue& cue) const override {
        const Motion& motion = *motion_;
        const float end = last_frame(motion);
        const bool scatters = starts_anywhere_ && motion.loops;
        float frame = shown_frame(motion, (scatters ? context.random.uniform() : cue.start) * end);
        float lag = 1;
        if (const std::optional<Gait> own = gait_at(motion, frame, own_rate(context)); own && cue.gait) {
            const float cycles = cue.gait->phase - cue.gait->cycles_per_s * kTickSeconds - own->phase;
            const float frames = frames_for_cycles(motion, frame, cycles - std::floor(cycles), end);
            frame = frames < end ? shown_frame(motion, frame + frames) : frame;
            lag = own->cycles_per_s > 0 ? std::clamp(cue.gait->cycles_per_s / own->cycles_per_s, 0.5F, 2.0F)
                                        : 1;
        }
        state_of(context) = {frame, scatters ? cue.start : frame / end, lag};
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        const Motion& motion = *motion_;
        ClipState& state = state_of(context);
        const float own = own_rate(context);
        const std::optional<float> followed =
            cue.follow && cue.gait ? rate_to_follow(state.frame, *cue.gait) : std::nullopt;
        state.lag =
            followed && own > 0 ? std::min(*followed / own, kFastest) : mix(state.lag, 1, kRateResponse);
        const float rate = followed.value_or(own * state.lag);

        const float end = last_frame(motion);
        const float from = state.frame;
        state.frame = shown_frame(motion, from + rate);
        state.progress += rate / end;
        const bool has_ended = !motion.loops && state.frame == end;
        // The root stops on the tick of the jump, so that it is inertialised with the pose.
        const auto travel = [&](float frames) {
            const float to = motion.loops ? from + frames : std::min(from + frames, end);
            return moves_agent_ && !has_ended ? root_motion(motion, from, to, context.stride_scale)
                                              : Placement();
        };
        program.sample(motion, state.frame, has_ended ? 0 : rate);
        // Feet that tread on the spot cannot be held to the ground.
        const bool locks_feet = motion.locks_feet && (moves_agent_ || speed_m_s_ < kSlowestGait);
        return {.step = travel(rate),
                .ahead = travel(rate * kLookAheadSeconds * kTickHz),
                .contacts = locks_feet ? motion.contacts[std::lround(state.frame)] : std::uint8_t{0},
                .gait = has_ended ? std::nullopt : gait_at(motion, state.frame, rate),
                .progress = state.progress,
                .steerable = motion.loops ? 1.0F : 0.0F,
                .jumped = has_ended && from < end,
                .blend_half_life_s = has_ended ? kComingToRestHalfLife : NodeOutput().blend_half_life_s,
                .loops = motion.loops};
    }

    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        const auto& old = static_cast<const ClipNode&>(earlier);
        auto& state = state_in<ClipState>(block) = old.state_in<ClipState>(earlier_block);
        if (old.motion_ != motion_) {
            const float time_s = old.motion_->source_time_s(state.frame);
            state.frame = shown_frame(*motion_, (time_s - motion_->source_start_s) / motion_->source_step_s);
        }
        return old.clip_ == clip_;
    }

    Id clip_;
    std::shared_ptr<const Motion> motion_;
    const ValueNode* speed_;
    bool moves_agent_;
    bool starts_anywhere_;
    float speed_m_s_ = 0;
};

CompiledPose compile_clip(NodeCompiler& compiler) {
    const auto loop = compiler.get<std::string>("loop");
    Result<std::shared_ptr<const Motion>> motion = compiler.resources().motion(
        {.clip = compiler.get<Id>("clip"),
         .mirrored = compiler.get<bool>("mirror"),
         .loop = loop == "as_clip" ? std::nullopt : std::optional(loop == "loop")});
    if (!motion) {
        return fail(motion.error());
    }
    return std::make_unique<ClipNode>(compiler, std::move(*motion));
}

}  // namespace

const Motion* motion_of_clip(const PoseNode* node) {
    const auto* clip = dynamic_cast<const ClipNode*>(node);
    return clip != nullptr ? &clip->motion() : nullptr;
}

NodeType clip_type() {
    return {.key = node_key::kClip,
            .label = "Clip",
            .help = "Plays one clip. One that does not loop holds its last pose, and is not steered.",
            .properties = {reference_property("clip", "Clip", "The clip to play.", Picker::clip),
                           {"speed", "Speed, times", "1 plays it as it was made.", 1.0F, 0, kFastest},
                           choice_property(
                               "loop", "Loop", "Whether it starts again at its end.",
                               {{"as_clip", "As the clip does"}, {"loop", "Loop"}, {"once", "Play once"}}),
                           {"mirror", "Mirror", "Swaps left and right.", false},
                           {"root_motion", "Move the agent", "Off, the clip plays on the spot.", true},
                           {"start_anywhere", "Start anywhere",
                            "Each agent starts a loop at a moment of its own, so a crowd is not in unison.",
                            false}},
            .category = "Motion",
            .allowed_in = {Contents::blend_tree, Contents::state_machine},
            .ports = [](const Node& /*node*/, const Graph& /*graph*/) -> Ports {
                return {{{"speed", "Speed", DataType::number}}, {{"pose", "Pose"}}};
            },
            .compile_pose = compile_clip};
}

}  // namespace throng
