// Why one agent does what it does, for display.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/graph/graph.h"

namespace throng {

/// A node is idle until it is first ticked, and again after it is interrupted.
enum class NodeStatus : std::uint8_t { idle, running, success, failure };

struct NodeReport {
    Id node;
    NodeStatus status = NodeStatus::idle;
    float age_s = 0;  ///< Since it started, if it is running; otherwise since it ended.
    /// Why it last failed, as a sentence for the designer. It stays while the node tries again.
    std::string reason;
};

/// What leaves an output, and so what its data links carry. For a place, see `to_place`.
struct ValueReport {
    Id node;
    std::string output;
    DataType type = DataType::number;
    Numbers value{};
};

struct BehaviourReport {
    Id behaviour;                   ///< None for an agent that has none.
    std::vector<NodeReport> nodes;  ///< Each once, parents first, with those of its subtrees.
    std::vector<ValueReport> values;

    /// Null for a node that is not in the agent's tree.
    const NodeReport* find(Id node) const;
};

}  // namespace throng
