#include "engine/graph/nodes/performance_node.h"

#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

constexpr float kPerformanceHalfLife = 0.23F;    ///< Arms have far to go, into a cheer and out of it.
constexpr int kTicksOfReturn = kTickHz * 3 / 4;  ///< After these, the locomotion blends as it likes again.
constexpr float kOnTheSpot = 0.1F;               ///< Metres a second.

struct Piece {
    Id clip;
    std::string name;
    bool loops = false;
    std::shared_ptr<const Motion> motion;
    bool travels = false;
};

struct PerformanceState {
    Id clip;  ///< None while the locomotion plays.
    std::uint32_t take = 0;
    float frame = 0;
    float progress = 0;
    int returning_ticks = 0;
};

class PerformanceNode final : public PlainStateNode<PerformanceState> {
public:
    PerformanceNode(const PoseNode* locomotion, std::vector<Piece> pieces)
        : locomotion_(locomotion), pieces_(std::move(pieces)) {}

    Id clip_named(std::string_view name) const {
        const auto found = std::find_if(pieces_.begin(), pieces_.end(),
                                        [&](const Piece& piece) { return piece.name == name; });
        return found == pieces_.end() ? Id() : found->clip;
    }

    bool has_played(const AgentContext& context, const Performance& performance) const {
        const PerformanceState& state = state_of(context);
        return piece_for(performance) == nullptr ||
               (state.clip == performance.clip && state.take == performance.take && state.progress >= 1);
    }

private:
    /// Made to loop or not as is asked, if there is such a one.
    const Piece* piece_for(const Performance& performance) const {
        const Piece* found = nullptr;
        for (std::size_t index = 0; performance.clip && index < pieces_.size(); ++index) {
            const Piece& piece = pieces_[index];
            if (piece.clip == performance.clip && (found == nullptr || piece.loops == performance.loops)) {
                found = &piece;
            }
        }
        return found;
    }

    void enter(const AgentContext& context, const Cue& /*cue*/) const override { state_of(context) = {}; }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        PerformanceState& state = state_of(context);
        const Piece* piece =
            context.situation != nullptr ? piece_for(context.situation->performance) : nullptr;
        if (piece == nullptr) {
            NodeOutput output = locomotion_->play(context, cue, program);
            if (state.clip) {
                state = {.returning_ticks = kTicksOfReturn};
                output.jumped = true;
            }
            if (state.returning_ticks > 0) {
                const float share = static_cast<float>(state.returning_ticks--) / kTicksOfReturn;
                output.blend_half_life_s =
                    mix(output.blend_half_life_s, kPerformanceHalfLife, smoothstep(0, 0.6F, share));
            }
            return output;
        }
        const Performance& asked = context.situation->performance;
        const bool starts = state.clip != asked.clip || state.take != asked.take;
        if (starts) {
            // A loop that follows on from no other clip starts anywhere, so a crowd is not in unison.
            const bool scatters = asked.loops && piece->motion->loops && !state.clip;
            const float share = scatters ? Random(context.situation->identity, asked.take).uniform() : 0;
            state = {asked.clip, asked.take, share * static_cast<float>(piece->motion->frame_count() - 1)};
        }
        NodeOutput output = perform(context, *piece, program);
        output.jumped = output.jumped || starts;
        return output;
    }

    NodeOutput perform(const AgentContext& context, const Piece& piece, PoseProgram& program) const {
        PerformanceState& state = state_of(context);
        const Performance& asked = context.situation->performance;
        const Motion& motion = *piece.motion;
        const auto end = static_cast<float>(motion.frame_count() - 1);
        const float rate = asked.speed * context.tempo;
        const bool wraps = asked.loops && motion.loops;
        const bool rewinds = asked.loops && !wraps && state.frame >= end;
        const float from = rewinds ? 0 : std::min(state.frame, end);
        const auto reached = [&](float frames) {
            return wraps ? from + frames : std::min(from + frames, end);
        };
        const auto travel = [&](float frames) {
            return asked.with_motion ? root_motion(motion, from, reached(frames), context.stride_scale)
                                     : Placement();
        };
        state.frame = wraps ? shown_frame(motion, from + rate) : reached(rate);
        const bool has_ended = !wraps && state.frame >= end;
        state.progress = std::max(state.progress + rate / end, has_ended ? 1.0F : 0.0F);
        program.sample(motion, state.frame, has_ended ? 0 : rate);
        // Feet that tread on the spot cannot be held to the ground.
        const bool locks_feet = motion.locks_feet && (asked.with_motion || !piece.travels);
        return {.step = travel(rate),
                .ahead = travel(rate * kLookAheadSeconds * kTickHz),
                .contacts = locks_feet ? motion.contacts[std::lround(state.frame)] : std::uint8_t{0},
                .gait = has_ended || !piece.travels ? std::nullopt : gait_at(motion, state.frame, rate),
                .progress = state.progress,
                .steerable = asked.loops && asked.with_motion ? 1.0F : 0.0F,
                .jumped = rewinds || (has_ended && from < end),
                .blend_half_life_s = kPerformanceHalfLife,
                .loops = asked.loops};
    }

    const PoseNode* locomotion_;
    std::vector<Piece> pieces_;
};

bool goes_somewhere(const Motion& motion) {
    float metres = 0;
    for (int frame = 1; frame < motion.frame_count(); ++frame) {
        metres += length(motion.root[frame].position - motion.root[frame - 1].position);
    }
    return metres > kOnTheSpot * motion.duration_s();
}

CompiledPose compile_performance(NodeCompiler& compiler) {
    std::vector<Piece> pieces;
    for (const PropertyReader& row : read_table(compiler.node().tables, compiler.type(), "clips")) {
        Piece piece{row.get<Id>("clip"), row.get<std::string>("name"), row.get<bool>("loop")};
        // One graph serves every body, so a clip that this one cannot play is no fault.
        if (auto motion = compiler.resources().motion({.clip = piece.clip, .loop = piece.loops})) {
            piece.motion = std::move(*motion);
            piece.travels = goes_somewhere(*piece.motion);
            pieces.push_back(std::move(piece));
        }
    }
    return std::make_unique<PerformanceNode>(compiler.pose_input("pose"), std::move(pieces));
}

}  // namespace

NodeType performance_type() {
    return {.key = kPerformanceNodeKey,
            .label = "Performance",
            .help = "Throng adds it by itself, to play the clips that behaviours and slots ask for.",
            .tables = {{"clips",
                        "Clips",
                        "Those that it can be asked for.",
                        {reference_property("clip", "Clip", "The clip.", Picker::clip),
                         {"name", "Name", "The clip's name.", std::string()},
                         {"loop", "Loop", "Whether it is made to loop.", false}}}},
            .ports = [](const Node& /*node*/, const Graph& /*graph*/) -> Ports {
                return {{{"pose", "Locomotion"}}, {{"pose", "Pose"}}};
            },
            .compile_pose = compile_performance};
}

const PoseNode* find_performer(const CompiledGraph& graph) {
    // Nodes are listed after their inputs, so it is among the last.
    const auto found = std::find_if(
        graph.pose_nodes().rbegin(), graph.pose_nodes().rend(),
        [](const auto& node) { return dynamic_cast<const PerformanceNode*>(node.get()) != nullptr; });
    return found == graph.pose_nodes().rend() ? nullptr : found->get();
}

Id performance_clip_named(const CompiledGraph& graph, std::string_view name) {
    const auto* performer = static_cast<const PerformanceNode*>(find_performer(graph));
    return performer != nullptr ? performer->clip_named(name) : Id();
}

bool has_played(const PoseNode* performer, const AgentContext& context, const Performance& performance) {
    return performer == nullptr ||
           static_cast<const PerformanceNode*>(performer)->has_played(context, performance);
}

}  // namespace throng
