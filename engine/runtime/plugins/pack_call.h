// The host's side of a call into a pack.
#pragma once

#include "engine/behaviour/behaviour_node.h"
#include "engine/graph/node_compiler.h"
#include "engine/runtime/include/throng/plugin.h"

namespace throng {

/// One node of a pack's type, with its settings read.
struct PackNode {
    struct Setting {
        const ValueNode* link = nullptr;
        Numbers value{};
        std::string text;
        Id named;  ///< A clip, or an interest point.
    };
    struct Property {
        DataType type = DataType::number;
        ParameterScope scope = ParameterScope::agent;
    };

    explicit PackNode(NodeCompiler& compiler);

    ThrongNodeType type;
    Id id;
    std::vector<Setting> settings;
    std::vector<Property> properties;
};

/// A behaviour node's reasons from this one on are the states of its move order.
inline constexpr int kFirstMoveReason = THRONG_MOST_REASONS;

/// Packs see its ThrongCall, and the host's functions get the rest back from that.
struct PackCall : ThrongCall {
    PackCall(const PackNode& called, const AgentContext& agent_context, void* own_state);

    const PackNode& node;
    const AgentContext& context;
    std::span<const BehaviourNode* const> children;
    bool may_act = false;  ///< It is a `tick` or an `animate`, and no mere question.
    mutable Random dice;
    mutable int reason = -1;
};

/// What a child's pack scores it; below 0 for a node that has no score.
float score_of(const BehaviourNode& node, const Mind& mind);

inline Numbers to_numbers(const ThrongValue& value) {
    return {value.x, value.y, value.z, value.w};
}

}  // namespace throng
