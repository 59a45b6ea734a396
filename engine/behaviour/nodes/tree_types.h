// The families of node types, and what their descriptions share.
#pragma once

#include "engine/behaviour/behaviour_compiler.h"
#include "engine/behaviour/behaviour_nodes.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {

std::vector<NodeType> composite_types();
std::vector<NodeType> condition_types();
std::vector<NodeType> decorator_types();
std::vector<NodeType> moving_types();
std::vector<NodeType> acting_types();
std::vector<NodeType> sensor_types();

inline constexpr float kLongestSeconds = 86400;

/// What tells one ticked type from another.
struct TickedType {
    const char* key;
    const char* label;
    const char* help;
    std::vector<PropertyType> properties;
    std::vector<Port> inputs;
    int most_children = 0;
    CompiledBehaviour (*compile)(BehaviourCompiler& compiler) = nullptr;
};

NodeType ticked_type(const char* category, TickedType ticked);

/// For a node that is made from its compiler and cannot fail.
template <typename Made>
CompiledBehaviour make_node(BehaviourCompiler& compiler) {
    return std::make_unique<Made>(compiler);
}

/// Names a behaviour, or an item of the scene.
PropertyType node_property(std::string key, std::string label, std::string help, std::string node_type);
PropertyType seconds_property(std::string key, std::string label, std::string help, float initial);
PropertyType folded(PropertyType property);

/// In the order of `test_property`'s choices.
enum class NumberTest { above, below, at_least, at_most, equal, unequal };

PropertyType test_property();
bool passes(NumberTest test, float value, float limit);

/// A place from a node's input, or else from a property that names an item of the scene.
class PlaceInput {
public:
    PlaceInput(NodeCompiler& compiler, std::string_view input, std::string_view item_property);

    bool is_given() const { return linked_ != nullptr || item_; }
    Place read(const Mind& mind) const;

private:
    const ValueNode* linked_;
    Id item_;
};

/// The property that a `PlaceInput` falls back on.
PropertyType point_property();

}  // namespace throng
