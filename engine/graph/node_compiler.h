#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/graph/compiled_graph.h"

namespace throng {

/// What a node type's compile function works with: its node, and the way to the nodes that feed it.
///
/// A function that fails has its error shown on its node. Where a node that it asks for fails, it gets
/// null, and should carry on, so that all problems are found at once; the graph will then not run.
class NodeCompiler {
public:
    class Values;

    const Node& node() const { return node_; }
    const NodeType& type() const { return type_; }
    const Graph& graph() const;
    const NodeRegistry& registry() const;
    GraphResources& resources() const;

    template <typename T>
    T get(std::string_view property) const {
        return PropertyReader{node_.properties, type_.properties}.get<T>(property);
    }

    bool is_linked(std::string_view input) const;
    /// The pose node linked to an input. An empty input is an error.
    const PoseNode* pose_input(std::string_view input);
    /// The value linked to an input, or else the property of the same key, or else 0. Never null.
    const ValueNode* value_input(std::string_view input);
    /// A pose node that this one holds, such as a state.
    const PoseNode* child(Id id);
    /// The node that is linked to an input, or null.
    const Node* source_of(std::string_view input) const;
    /// Compiles a node that is not in the graph, with no links, for this one's own use. At most once.
    const PoseNode* helper(Node node);
    /// For `AgentContext::parameter`; -1 if there is no such parameter.
    int parameter_index(Id id) const;

    /// Tells of a problem on this node, or on a link or a child of it.
    void problem(Severity severity, std::string message, Id subject = {});

    /// Keeps a costly thing from bake to bake. The key must name all that it is made from.
    template <typename T, typename Make>
    std::shared_ptr<const T> reuse(const std::string& key, const Make& make) {
        return std::static_pointer_cast<const T>(reuse_untyped(key, make));
    }

private:
    friend class CompiledGraph;
    struct Session;

    static const PoseNode* compile_root(const Graph& graph, const NodeRegistry& registry,
                                        GraphResources& resources, const CompiledGraph* earlier,
                                        CompiledGraph& result, std::vector<Diagnostic>& problems);
    static const PoseNode* compile_pose(Session& session, Id id);
    static const ValueNode* compile_value(Session& session, const Link& link);

    NodeCompiler(Session& session, const Node& node, const NodeType& type)
        : session_(session), node_(node), type_(type) {}

    const PoseNode* adopt(Id id);
    const Link* link_into(std::string_view input) const;
    std::shared_ptr<const void> reuse_untyped(const std::string& key,
                                              const std::function<std::shared_ptr<const void>()>& make);

    Session& session_;
    const Node& node_;
    const NodeType& type_;
    std::vector<const PoseNode*> inputs_;
    int evaluations_ = 1;  ///< Of value nodes, each time that this node reads all its inputs.
};

/// Compiles the values that feed nodes which give no pose, such as those of a behaviour tree. Their compile
/// functions have no `resources`.
class NodeCompiler::Values {
public:
    struct Output {
        Id node;
        std::string key;
        const ValueNode* value = nullptr;
    };

    Values(const Graph& graph, const NodeRegistry& registry, std::vector<Diagnostic>& problems);
    ~Values();

    /// For reading that node's properties and value inputs.
    NodeCompiler of(const Node& node, const NodeType& type) { return {*session_, node, type}; }
    /// Those that have been compiled.
    std::vector<Output> outputs() const;
    /// The values last as long as this does.
    std::shared_ptr<const void> owner() const { return owner_; }

private:
    std::shared_ptr<CompiledGraph> owner_;
    std::unique_ptr<Session> session_;
};

}  // namespace throng
