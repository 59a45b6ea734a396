// A pack's state nodes and pose nodes.
#include <cstring>

#include "engine/graph/data_types.h"
#include "engine/runtime/plugins/pack_call.h"
#include "engine/runtime/plugins/pack_types.h"

namespace throng {
namespace {

static_assert(sizeof(ThrongJoint) == sizeof(Transform) &&
              offsetof(ThrongJoint, position) == offsetof(Transform, position));

constexpr float kFastestPackClip = 5;

/// The pack's own state follows it.
struct alignas(8) PackPlayback {
    int clip;  ///< A setting.
    float frame;
    float progress;
    bool starting;
};

/// It plays its input, or else one of its clips.
class PackPoseNode final : public PoseNode, private PoseModifier {
public:
    PackPoseNode(PackNode node, const PoseNode* input, std::vector<std::shared_ptr<const Motion>> motions)
        : node_(std::move(node)), input_(input), motions_(std::move(motions)) {}

private:
    std::size_t state_bytes() const override { return sizeof(PackPlayback) + node_.type.state_bytes; }

    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        const auto first = std::find_if(motions_.begin(), motions_.end(),
                                        [](const auto& motion) { return motion != nullptr; });
        state_in<PackPlayback>(context.block) = {static_cast<int>(first - motions_.begin()), 0, 0, true};
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        auto& playback = state_in<PackPlayback>(context.block);
        ThrongPose asked{.clip = playback.clip, .speed = 1};
        if (node_.type.animate != nullptr) {
            PackCall call(node_, context, &playback + 1);
            call.starting = playback.starting ? 1 : 0;
            call.progress = playback.progress;
            call.may_act = true;
            node_.type.animate(&call, &asked);
        }
        const NodeOutput output = input_ != nullptr ? input_->play(context, cue, program)
                                                    : play_clip(context, asked, playback, program);
        playback.starting = false;
        if (node_.type.modify != nullptr) {
            ModifierArguments arguments{};
            std::copy(std::begin(asked.arguments), std::end(asked.arguments), arguments.begin());
            program.modify(*this, arguments);
        }
        return output;
    }

    NodeOutput play_clip(const AgentContext& context, const ThrongPose& asked, PackPlayback& playback,
                         PoseProgram& program) const {
        const bool can_play =
            asked.clip >= 0 && asked.clip < node_.type.setting_count && motions_[asked.clip];
        const bool cuts = asked.restart != 0 || (can_play && asked.clip != playback.clip);
        if (cuts) {
            playback = {can_play ? asked.clip : playback.clip, 0, 0, playback.starting};
        }
        const Motion& motion = *motions_[playback.clip];
        const float speed = fit_to_type({asked.speed}, DataType::number)[0];
        const float rate = std::clamp(speed, 0.0F, kFastestPackClip) * context.tempo;
        const auto end = static_cast<float>(std::max(motion.frame_count() - 1, 1));
        const float from = playback.frame;
        const auto travel = [&](float frames) {
            return root_motion(motion, from, motion.loops ? from + frames : std::min(from + frames, end),
                               context.stride_scale);
        };
        playback.frame = shown_frame(motion, from + rate);
        playback.progress += rate / end;
        program.sample(motion, playback.frame, motion.loops || playback.frame < end ? rate : 0);
        return {
            .step = travel(rate),
            .ahead = travel(rate * kLookAheadSeconds * kTickHz),
            .contacts = motion.locks_feet ? motion.contacts[std::lround(playback.frame)] : std::uint8_t{0},
            .gait = gait_at(motion, playback.frame, rate),
            .progress = playback.progress,
            .steerable = motion.loops ? 1.0F : 0.0F,
            .jumped = cuts && !playback.starting,
            .loops = motion.loops};
    }

    void apply(const ModifierArguments& arguments, PoseSpan local) const override {
        node_.type.modify(arguments.data(), reinterpret_cast<ThrongJoint*>(local.data()),
                          static_cast<int>(local.size()));
    }

    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        const auto& old = static_cast<const PackPoseNode&>(earlier);
        if (old.node_.type.key != node_.type.key || old.motions_ != motions_) {
            return false;
        }
        std::memcpy(&state_in<std::byte>(block), &old.state_in<std::byte>(earlier_block), state_bytes());
        return true;
    }

    PackNode node_;
    const PoseNode* input_;
    std::vector<std::shared_ptr<const Motion>> motions_;  ///< For each setting; null where it names no clip.
};

}  // namespace

Result<std::unique_ptr<PoseNode>> compile_pack_pose(NodeCompiler& compiler) {
    PackNode node(compiler);
    std::vector<std::shared_ptr<const Motion>> motions(node.settings.size());
    if (node.type.kind == THRONG_POSE_NODE) {
        return std::make_unique<PackPoseNode>(std::move(node), compiler.pose_input("pose"),
                                              std::move(motions));
    }
    bool has_clip = false;
    for (std::size_t index = 0; index < motions.size(); ++index) {
        if (const Id clip = node.settings[index].named) {
            Result<std::shared_ptr<const Motion>> motion = compiler.resources().motion({.clip = clip});
            if (!motion) {
                return fail(motion.error());
            }
            motions[index] = std::move(*motion);
            has_clip = true;
        }
    }
    if (!has_clip) {
        return fail("It has no clip to play.", "Choose one for it.");
    }
    return std::make_unique<PackPoseNode>(std::move(node), nullptr, std::move(motions));
}

}  // namespace throng
