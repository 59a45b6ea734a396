// Reach and Look at.
//
// Where a hand or an eye ends up depends on the body that wears the pose. So these nodes only note their
// targets while the graph plays, and do their work last, on the character's own skeleton.
#pragma once

#include "engine/animation/character.h"
#include "engine/animation/ik/ik_chain.h"
#include "engine/graph/compiled_graph.h"

namespace throng {

namespace ik_key {
inline constexpr const char* kReach = "reach";
inline constexpr const char* kLookAt = "look_at";
/// The choices of the property "space".
inline constexpr const char* kAgentSpace = "agent";
inline constexpr const char* kWorldSpace = "world";
inline constexpr const char* kBehaviourSpace = "behaviour";
}  // namespace ik_key

NodeType reach_type();
NodeType look_at_type();

class AimingNode;

/// A graph's Reach and Look at nodes, fitted to one character.
class Aimer {
public:
    /// The graph must outlive it.
    Aimer(const CompiledGraph& graph, const Character& character);

    /// Call it on every tick, after the graph has played, with the finished model pose at the character's
    /// own size. A node that no longer plays fades out here.
    void apply(const AgentContext& context, PoseSpan model) const;
    /// After the graph has played, whether `apply` will read or change the pose.
    bool is_aiming(const AgentContext& context) const;

private:
    struct Fitted {
        const AimingNode* node;
        IkChain chain;
    };
    std::vector<Fitted> fitted_;
};

}  // namespace throng
