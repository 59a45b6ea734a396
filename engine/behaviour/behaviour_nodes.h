// The node types of behaviour trees. docs/node-reference.md lists their ports and properties.
#pragma once

#include <vector>

#include "engine/graph/node_registry.h"

namespace throng {

/// The keys of the behaviour itself, its root and a branch are in `node_key`.
namespace behaviour_key {
inline constexpr const char* kSequence = "sequence";
inline constexpr const char* kSelector = "selector";
inline constexpr const char* kRandomSelector = "random_selector";
inline constexpr const char* kParallel = "parallel";
inline constexpr const char* kSubtree = "subtree";
inline constexpr const char* kCondition = "condition";
inline constexpr const char* kBoolCondition = "bool_condition";
inline constexpr const char* kLineOfSight = "line_of_sight";
inline constexpr const char* kInvert = "invert";
inline constexpr const char* kRepeat = "repeat";
inline constexpr const char* kCooldown = "cooldown";
inline constexpr const char* kMoveTo = "move_to";
inline constexpr const char* kFollowPath = "follow_path";
inline constexpr const char* kLookAt = "look_at_place";
inline constexpr const char* kAnimate = "animate";
inline constexpr const char* kWait = "wait";
inline constexpr const char* kSetProperty = "set_property";
inline constexpr const char* kPush = "push";
inline constexpr const char* kNearestPoint = "nearest_interest_point";
inline constexpr const char* kAnyPoint = "any_interest_point";
inline constexpr const char* kNearestAgent = "nearest_agent";
inline constexpr const char* kRandomSpot = "random_spot";
inline constexpr const char* kItemPlace = "item_place";
inline constexpr const char* kOwnPlace = "own_place";
inline constexpr const char* kDistanceTo = "distance_to";
inline constexpr const char* kRandom = "random";
}  // namespace behaviour_key

/// The `most_children` of a node that takes any number in practice.
inline constexpr int kMostBranches = 64;

void add_behaviour_nodes(NodeRegistry& registry);

/// The nodes that a node's branches lead to, in the order in which they run: from left to right.
std::vector<const Node*> children_in_order(const Graph& graph, Id parent);

}  // namespace throng
