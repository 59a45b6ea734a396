// A graph as it is edited and saved.
#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/id.h"

namespace throng {

using Value = std::variant<bool, int, float, std::string>;

struct Node {
    Id id;
    std::string type;                         ///< A key of the node registry.
    std::map<std::string, Value> properties;  ///< Those that differ from the type's defaults.
    bool operator==(const Node&) const = default;
};

struct Graph {
    std::vector<Node> nodes;
    Id output;  ///< The node whose pose the agent takes.
    bool operator==(const Graph&) const = default;
};

}  // namespace throng
