#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/behaviour/behaviour_node.h"
#include "engine/graph/node_compiler.h"

namespace throng {

using CompiledBehaviour = Result<std::unique_ptr<BehaviourNode>>;

/// One behaviour, with a copy of each subtree for each use of it.
struct CompiledTree {
    struct Item {
        std::unique_ptr<BehaviourNode> node;
        std::uint64_t route = 0;     ///< A hash of the ids from the root down, which names it in any bake.
        std::uint64_t settings = 0;  ///< A hash of all that gives its state a meaning.
    };
    struct Output {
        Id node;
        std::string key;
        DataType type = DataType::number;
        const ValueNode* value = nullptr;
    };

    Id behaviour;
    std::vector<Item> items;  ///< Parents first, from the root. Empty where it has no root.
    std::vector<Output> outputs;
    std::vector<Id> clips;
    std::size_t state_bytes = sizeof(MindState);
    std::shared_ptr<const void> values;  ///< Owns what the nodes read.
};

/// What a node type's compile function works with. A function that fails has its error shown on its node.
/// The node's children are compiled afterwards.
class BehaviourCompiler {
public:
    static CompiledTree compile(const Graph& graph, const NodeRegistry& registry, Id behaviour,
                                std::vector<Diagnostic>& problems);

    /// The node's properties and value inputs.
    NodeCompiler& inputs() { return inputs_; }
    template <typename T>
    T get(std::string_view property) const {
        return inputs_.get<T>(property);
    }
    const ValueNode* value_input(std::string_view input) { return inputs_.value_input(input); }
    int child_count() const { return static_cast<int>(children_.size()); }

    /// Says that the node can order this clip.
    void needs_clip(Id clip);
    /// Makes a behaviour's root the node's only child. False if there is no such behaviour.
    bool hang_behaviour(Id behaviour);
    /// A node that fails with these words, which are also a warning. It lets a half-built tree run.
    std::unique_ptr<BehaviourNode> unfinished(const std::string& message);

private:
    struct Session;

    BehaviourCompiler(Session& session, const Node& node, const NodeType& type);
    static const BehaviourNode* compile_node(Session& session, const Node& node, std::uint64_t route);
    static CompiledBehaviour compile_alone(Session& session, const Node& node,
                                           std::vector<const Node*>& children);

    Session& session_;
    NodeCompiler inputs_;
    std::vector<const Node*> children_;
};

}  // namespace throng
