// Typed descriptions of nodes. The canvas, the inspector, validation and compiling all come from them.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"
#include "engine/graph/graph.h"

namespace throng {

class BehaviourCompiler;
class BehaviourNode;
class NodeCompiler;
class PoseNode;
class ValueNode;

/// What a text or an Id stands for, and so how it is picked. A style is named by text; a model is the
/// Id of a source with no skeleton; a colour is Numbers, in linear RGB.
enum class Picker { none, choice, clip, parameter, child, joint, style, model, node, colour };

struct Choice {
    std::string key;
    std::string label;
};

struct PropertyType {
    std::string key;
    std::string label;  ///< In the designer's words, with the unit.
    std::string help;
    Value initial;  ///< Also gives the type.
    float low = 0;  ///< Bounds of a number.
    float high = 0;
    bool advanced = false;  ///< Folded away in the inspector.
    Picker picker = Picker::none;
    std::vector<Choice> choices;
    /// Whether it has a say, given the other values of its node or row. Null for always.
    bool (*applies)(const Properties& stored, const Graph& graph) = nullptr;
    std::string node_type;  ///< With Picker::node, the key of the type to pick from: a behaviour, a path.
    int numbers = 0;        ///< How many places of a Numbers value count; 0 where its port or parameter says.
};

struct TableType {
    std::string key;
    std::string label;
    std::string help;
    std::vector<PropertyType> columns;
};

/// An input with no link takes the property of the same key, if the node has one.
struct Port {
    std::string key;
    std::string label;
    DataType type = DataType::pose;
};

struct Ports {
    std::vector<Port> inputs;
    std::vector<Port> outputs;
};

/// The kinds of graph that a node can hold.
enum class Contents { none, blend_tree, state_machine, behaviour_tree, scene };

/// What a type is to the graph that holds it.
enum class Form {
    node,    ///< Added, copied and deleted freely.
    result,  ///< Comes with its container and stays, and takes the container's pose: a tree's output.
    origin,  ///< Comes with its container and stays, and links only leave it: Any State.
    frame,   ///< Lies behind the others, with the properties "text", "width" and "height": a comment.
    link,    ///< Joins node to node: a transition.
};

/// Describes a kind of node, or a kind of link that has properties.
struct NodeType {
    std::string key;
    std::string label;
    std::string help;
    std::vector<PropertyType> properties;
    std::vector<TableType> tables;
    std::string category;  ///< Its heading in the palette; empty for a type that is not offered there.
    Contents contents = Contents::none;
    std::vector<Contents> allowed_in;
    /// Ports can depend on a node's properties. Null for a type that has none.
    Ports (*ports)(const Node& node, const Graph& graph) = nullptr;
    /// A type has the first if it gives a pose, and the second if it gives values.
    Result<std::unique_ptr<PoseNode>> (*compile_pose)(NodeCompiler& compiler) = nullptr;
    Result<std::unique_ptr<ValueNode>> (*compile_value)(NodeCompiler& compiler,
                                                        std::string_view output) = nullptr;
    Form form = Form::node;
    /// A choice property whose label is a better title than the type's; empty for none.
    std::string titled_by;
    /// Only a node of a behaviour tree that is ticked has this.
    Result<std::unique_ptr<BehaviourNode>> (*compile_behaviour)(BehaviourCompiler& compiler) = nullptr;
    int most_children = 0;                   ///< Of the branches that may leave it in a behaviour tree.
    Ports fixed_ports;                       ///< Its ports where `ports` is null.
    std::string pack;                        ///< The node pack that added it; empty for a built-in type.
    std::shared_ptr<const void> definition;  ///< The pack's own description, for the compile functions.

    const PropertyType* property(std::string_view property_key) const;
    const TableType* table(std::string_view table_key) const;
};

/// The ports of a node that only gives a pose.
Ports pose_output_only(const Node& node, const Graph& graph);

/// None for a type that has no ports.
Ports ports_of(const NodeType& type, const Node& node, const Graph& graph);

/// The stored value if it has the right type, brought within bounds; otherwise the default.
Value property_value(const Properties& stored, const PropertyType& property);
inline Value property_value(const Node& node, const PropertyType& property) {
    return property_value(node.properties, property);
}

/// Reads stored properties, or a table's row, through their descriptions.
struct PropertyReader {
    const Properties& stored;
    std::span<const PropertyType> types;

    Value value(std::string_view key) const;
    template <typename T>
    T get(std::string_view key) const {
        return std::get<T>(value(key));
    }
};

/// A reader for each row of a table that the type has.
std::vector<PropertyReader> read_table(const Tables& stored, const NodeType& type, std::string_view key);

class NodeRegistry {
public:
    void add(NodeType type) { types_.push_back(std::move(type)); }
    const NodeType* find(std::string_view key) const;
    const std::vector<NodeType>& types() const { return types_; }

private:
    std::vector<NodeType> types_;
};

}  // namespace throng
