// Compiled nodes. They are immutable and shared by all agents; what differs between agents is one block
// of plain bytes each. A node does no heavy work and allocates nothing: it emits pose tasks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "engine/core/random.h"
#include "engine/graph/course.h"
#include "engine/graph/graph.h"
#include "engine/graph/pose_program.h"

namespace throng {

class Mind;
struct Situation;

/// How far ahead a node says where its motion leads, so that steering does not correct a turn that is
/// about to be made anyway.
inline constexpr float kLookAheadSeconds = 0.4F;

/// What steering asks of the body now, in the agent's units.
struct AskedMotion {
    float speed_m_s = 0;
    float turn_rad_s = 0;  ///< Includes making up for lag.
    float direction = 0;   ///< Of travel, to the left of the facing.
};

/// What a node knows of its agent at the start of a tick.
struct AgentContext {
    const Course& course;
    Placement placement;
    float stride_scale = 1;  ///< The agent's metres for one of the motions'.
    float tempo = 1;         ///< The motions' seconds for one of the agent's.
    std::int64_t tick = 0;
    int agent = 0;
    Random& random;
    std::byte* block = nullptr;            ///< The agent's parameters, then the states of all its nodes.
    const Situation* situation = nullptr;  ///< Null outside a crowd.
    Mind* mind = nullptr;                  ///< Set only while a behaviour tree runs.
    const AskedMotion* asked = nullptr;    ///< Set where it is known already. Read it by `asked_motion`.

    /// By its index in the graph's parameters.
    Numbers& parameter(int index) const { return std::launder(reinterpret_cast<Numbers*>(block))[index]; }
};

AskedMotion asked_motion(const AgentContext& context);

/// Where in its stride a motion is, at the end of a tick.
struct Gait {
    float phase = 0;  ///< In [0, 1): 0 at the left touch-down and a half at the right one.
    float cycles_per_s = 0;
};

/// None where the motion has no stride at that frame.
std::optional<Gait> gait_at(const Motion& motion, float frame, float frames_per_tick);

/// What a parent tells the child that it plays.
struct Cue {
    float weight = 1;      ///< The child's share of the final pose, for display.
    bool restart = false;  ///< A node that did not play on the last tick starts afresh in any case.
    float start = 0;       ///< The share of its length at which it then starts.
    /// A stride to start in step with, which overrules `start`; with `follow`, to stay in step with.
    std::optional<Gait> gait;
    bool follow = false;
    /// Asks a blend space to go straight ahead at this speed, in the agent's metres, whatever its inputs say.
    std::optional<float> straight_m_s;
};

struct NodeOutput {
    Placement step;                  ///< The root's motion over this tick, in the agent's frame and metres.
    Placement ahead;                 ///< The same over the next kLookAheadSeconds.
    std::uint8_t contacts = 0;       ///< The feet to lock, a bit for each leg.
    std::optional<Gait> gait;        ///< None for a motion with no stride.
    float progress = 0;              ///< Lengths played since it started; it goes past 1.
    float steerable = 1;             ///< The share of the bounds within which steering may correct the root.
    bool jumped = false;             ///< The pose does not follow from the last tick's, and is inertialised.
    float blend_half_life_s = 0.1F;  ///< Of what jumps leave behind.
    bool loops = false;              ///< An exit time comes round again with each length.
};

/// The slowest and the fastest gait that a node has, standing aside, in the motions' units.
struct SpeedRange {
    float low_m_s = 0;
    float high_m_s = 0;
};

/// The root's motion between two frames, in the agent's metres.
Placement root_motion(const Motion& motion, float from, float to, float stride_scale);

/// What a node or a link does for one agent, for display.
struct NodeActivity {
    Id subject;
    float weight = 0;  ///< Of a pose node; how far a transition has got.
    Numbers value{};   ///< A value node's first output, or a pose node's `probe`.
};

class ValueNode {
public:
    virtual ~ValueNode() = default;
    virtual Numbers value(const AgentContext& context) const = 0;
};

class PoseNode {
public:
    virtual ~PoseNode() = default;

    /// Runs the node for this tick, and adds the tasks that push its pose. At most once a tick.
    NodeOutput play(const AgentContext& context, const Cue& cue, PoseProgram& program) const {
        if (cue.restart || !is_playing(context)) {
            enter(context, cue);
        }
        header(context.block) = {context.tick + 2, cue.weight};
        return update(context, cue, program);
    }
    /// Whether it played on the tick before the context's.
    bool is_playing(const AgentContext& context) const {
        return header(context.block).next_tick == context.tick + 1;
    }

    Id id() const { return id_; }
    /// A few numbers to plot, such as the position in a blend space.
    virtual Numbers probe(const AgentContext& /*context*/) const { return {}; }
    /// Adds what the node's own weight and probe do not tell, such as a running transition.
    virtual void report(const AgentContext& /*context*/, std::vector<NodeActivity>& /*activities*/) const {}
    /// That of its first input, unless it knows better. None where it has no gait.
    virtual std::optional<SpeedRange> speed_range() const;
    /// Says that it now only fades out, and will restart when it is next wanted. It tells its inputs.
    virtual void leave(const AgentContext& context) const;

protected:
    virtual std::size_t state_bytes() const = 0;
    /// Sets the state up, before the first `update`.
    virtual void enter(const AgentContext& context, const Cue& cue) const = 0;
    virtual NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const = 0;
    /// Sets the state up from that of the same node in an earlier bake, which has the same class. If it
    /// cannot, the node starts afresh.
    virtual bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const = 0;

    template <typename State>
    State& state_in(std::byte* block) const {
        static_assert(std::is_trivially_copyable_v<State> && alignof(State) <= alignof(Header));
        return *std::launder(reinterpret_cast<State*>(block + offset_ + sizeof(Header)));
    }

private:
    friend class CompiledGraph;
    friend class NodeCompiler;

    struct Header {
        std::int64_t next_tick;  ///< The tick after the last one played, plus 1; 0 for never.
        float weight;
    };

    Header& header(std::byte* block) const {
        return *std::launder(reinterpret_cast<Header*>(block + offset_));
    }

    Id id_;
    std::size_t offset_ = 0;
    std::vector<const PoseNode*> inputs_;  ///< The pose nodes that it asked for while it was compiled.
};

}  // namespace throng
