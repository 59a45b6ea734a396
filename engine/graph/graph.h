// A graph as it is edited and saved. It is flat: a node inside another names it as its parent.
// A project's graph has several roots, which share its parameters: the animation, each behaviour, the scene.
#pragma once

#include <array>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/id.h"

namespace throng {

/// Any value while a graph runs. A scalar is in the first place, and false is 0.
using Numbers = std::array<float, 4>;

/// A stored value. An Id refers to a clip, a source, a parameter or a node.
using Value = std::variant<bool, int, float, std::string, Id, Numbers>;

/// Values by key. One that is left out has its default.
using Properties = std::map<std::string, Value>;

/// Lists of rows by key: a blend space's samples, a transition's conditions.
using Tables = std::map<std::string, std::vector<Properties>>;

enum class DataType { pose, number, whole, flag, trigger, vector2, vector3, vector4, place };

/// On the canvas, in its pixels at a zoom of 1.
struct CanvasPoint {
    float x = 0;
    float y = 0;
    bool operator==(const CanvasPoint&) const = default;
};

struct Node {
    Id id;
    std::string type;  ///< A key of the node registry.
    Properties properties;
    Tables tables;
    std::string name;  ///< Empty until the user names it.
    Id parent;         ///< None for a root.
    CanvasPoint position;
    bool operator==(const Node&) const = default;
};

/// Joins two nodes of one parent: an output to an input, or, with a type, node to node.
struct Link {
    Id id;
    Id from;
    std::string output;
    Id to;
    std::string input;
    std::string type;  ///< Empty between ports; otherwise a key of the registry, such as a transition's.
    Properties properties;
    Tables tables;
    bool operator==(const Link&) const = default;
};

/// What sets a parameter on each tick, besides actions and the host.
enum class ParameterSource { none, speed, turn, direction };

/// Each agent has its own copy of an agent's parameter. A scene's is the same for all.
enum class ParameterScope { agent, scene };

/// A named value that graphs read and set. Behaviours and scenes call it a property.
struct Parameter {
    Id id;
    std::string name;
    DataType type = DataType::number;
    Numbers initial{};
    ParameterSource source = ParameterSource::none;
    ParameterScope scope = ParameterScope::agent;
    bool operator==(const Parameter&) const = default;
};

struct Graph {
    std::vector<Node> nodes;
    std::vector<Link> links;
    std::vector<Parameter> parameters;
    Id output;  ///< The animation's root: the node whose pose the agent takes.
    bool operator==(const Graph&) const = default;
};

}  // namespace throng
