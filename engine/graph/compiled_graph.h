#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/graph/graph_resources.h"
#include "engine/graph/node_registry.h"
#include "engine/graph/pose_node.h"

namespace throng {

inline constexpr int kMaxGraphDepth = 200;  ///< Of links and nesting together.
/// Value nodes keep no state, so one that feeds two others is worked out twice. This bounds the total.
inline constexpr int kMaxEvaluations = 2000;
/// Set in the id of a node that another has made for its own use.
inline constexpr std::uint32_t kHelperIdBit = 1U << 31;

bool has_error(std::span<const Diagnostic> problems);

/// A graph made ready for one rig's motions. Only what leads to the root is compiled.
class CompiledGraph {
public:
    struct Outcome {
        std::shared_ptr<const CompiledGraph> graph;  ///< Null if a problem is an error.
        std::vector<Diagnostic> problems;            ///< Each has its node or link as its subject.
    };

    /// Costly parts that have not changed are taken from `earlier`.
    static Outcome compile(const Graph& graph, const NodeRegistry& registry, GraphResources& resources,
                           const CompiledGraph* earlier = nullptr);

    /// The size of an agent's block: a multiple of the greatest alignment.
    std::size_t block_bytes() const { return block_bytes_; }
    /// Prepares a zeroed block.
    void start(std::byte* block) const;
    /// Prepares a zeroed block to go on from an earlier bake's. Parameters keep their values, unless their
    /// initial one was changed.
    void resume(const CompiledGraph& earlier, std::byte* earlier_block, std::byte* block) const;

    /// Runs one agent's tick.
    NodeOutput play(const AgentContext& context, PoseProgram& program) const;

    /// What played on the last tick, and the values of value nodes and parameters.
    std::vector<NodeActivity> activities(const AgentContext& context) const;
    const std::vector<std::unique_ptr<PoseNode>>& pose_nodes() const { return pose_nodes_; }
    const PoseNode* find_node(Id id) const;
    /// -1 if there is none.
    int parameter_index(Id id) const;

private:
    friend class NodeCompiler;

    struct CompiledValue {
        Id node;  ///< None for a constant.
        std::unique_ptr<ValueNode> value;
    };

    std::vector<Parameter> parameters_;
    std::vector<std::unique_ptr<PoseNode>> pose_nodes_;
    std::map<Id, const PoseNode*> by_id_;
    std::vector<CompiledValue> values_;
    std::map<std::string, std::shared_ptr<const void>> reusable_;
    const PoseNode* root_ = nullptr;
    std::size_t block_bytes_ = 0;
    std::vector<int> steered_;  ///< The parameters that follow steering.
};

}  // namespace throng
