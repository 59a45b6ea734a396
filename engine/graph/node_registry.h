// Typed descriptions of nodes. The inspector, validation and compiling all come from them.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"
#include "engine/graph/graph.h"

namespace throng {

class PoseNode;
struct CompileContext;

struct PropertyType {
    std::string key;
    std::string label;  ///< In the designer's words, with the unit.
    std::string help;
    Value initial;  ///< Also gives the type.
    float low = 0;  ///< Bounds of a number.
    float high = 0;
    bool advanced = false;  ///< Folded away in the inspector.
};

struct NodeType {
    std::string key;
    std::string label;
    std::string help;
    std::vector<PropertyType> properties;
    Result<std::unique_ptr<const PoseNode>> (*compile)(const CompileContext& context) = nullptr;

    const PropertyType* property(std::string_view property_key) const;
};

/// The node's own value if it has the right type, brought within bounds; otherwise the default.
Value property_value(const Node& node, const PropertyType& property);

class NodeRegistry {
public:
    void add(NodeType type) { types_.push_back(std::move(type)); }
    const NodeType* find(std::string_view key) const;
    const std::vector<NodeType>& types() const { return types_; }

private:
    std::vector<NodeType> types_;
};

}  // namespace throng
