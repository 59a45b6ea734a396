// A compiled node is immutable and shared by all agents. What differs between them is a block of plain
// bytes for each. A node does no heavy work: it says which pose to make, and the crowd makes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <string_view>
#include <type_traits>

#include "engine/core/random.h"
#include "engine/graph/course.h"
#include "engine/graph/motion_set.h"
#include "engine/graph/node_registry.h"

namespace throng {

/// How far ahead a node says where its motion leads, so that steering does not correct a turn that is
/// about to be made anyway.
inline constexpr float kLookAheadSeconds = 0.4F;

/// What a node knows of its agent at the start of a tick.
struct AgentContext {
    const Course& course;
    Placement placement;
    float stride_scale = 1;  ///< The agent's metres for one of the motion's.
    float tempo = 1;         ///< The motion's seconds for one of the agent's.
    std::int64_t tick = 0;
    int agent = 0;
};

/// A pose to sample.
struct PoseTask {
    const Motion* motion = nullptr;
    float frame = 0;
    float frames_per_tick = 1;
};

struct NodeOutput {
    PoseTask pose;
    Placement step;                  ///< The root's motion over this tick, in the agent's frame and metres.
    Placement ahead;                 ///< The same over the next kLookAheadSeconds.
    bool jumped = false;             ///< The pose does not follow from the last tick's.
    float blend_half_life_s = 0.1F;  ///< Of what jumps leave behind.
    bool lock_feet = true;
};

class PoseNode {
public:
    virtual ~PoseNode() = default;

    virtual std::size_t state_bytes() const = 0;
    virtual void enter(const AgentContext& context, Random& random, std::byte* state) const = 0;
    /// Carries on from the state of a node in an earlier bake. If it cannot, `enter` is called.
    virtual bool resume(const PoseNode& earlier, const std::byte* earlier_state, std::byte* state) const = 0;
    virtual NodeOutput update(const AgentContext& context, std::byte* state) const = 0;
};

/// A node's state in its block.
template <typename State, typename Byte>
auto& state_in(Byte* block) {
    static_assert(std::is_trivially_copyable_v<State> && alignof(State) <= alignof(std::max_align_t));
    return *std::launder(
        reinterpret_cast<std::conditional_t<std::is_const_v<Byte>, const State*, State*>>(block));
}

struct CompileContext {
    const Node& node;
    const NodeType& type;
    std::shared_ptr<const MotionSet> motions;

    template <typename T>
    T get(std::string_view property) const {
        return std::get<T>(property_value(node, *type.property(property)));
    }
};

}  // namespace throng
