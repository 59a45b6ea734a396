// A joint as an item of the scene.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/crowd/physics/joint.h"
#include "engine/crowd/scene/scene.h"
#include "engine/graph/node_registry.h"

namespace throng {

namespace joint_key {
inline constexpr const char* kKind = "kind";  ///< "fixed", "spring" or "configurable".
inline constexpr const char* kBody = "body";
inline constexpr const char* kBase = "base";
inline constexpr const char* kAnchor = "anchor";
inline constexpr const char* kAutomaticAnchor = "automatic_anchor";
inline constexpr const char* kBaseAnchor = "base_anchor";
inline constexpr const char* kAxis = "axis";
inline constexpr const char* kSecondAxis = "second_axis";
inline constexpr const char* kWorldAxes = "world_axes";
/// The three slides, then the three turns. Each is a choice of "locked", "limited" or "free", and with
/// "_low" or "_high" after it names a limit, in metres or degrees.
inline constexpr std::array kMotions{"slide_x", "slide_y", "slide_z", "turn_x", "turn_y", "turn_z"};
}  // namespace joint_key

inline constexpr float kLongestJointSlide = 100;
inline constexpr float kWidestJointTurn = radians(177);

const NodeType& joint_node_type();

/// Fails for a joint that lacks a prop, or holds nothing that can move. The props are where they start.
Result<PropJoint> read_joint(const Node& node, std::span<const Prop> props);

/// The graph's joints. Each of those that cannot work is left out, with a warning.
std::vector<PropJoint> read_joints(const Graph& graph, std::span<const Prop> props,
                                   std::vector<Diagnostic>& problems);

/// Where a prop starts: at its first key, unless it is a rigid body or has none.
Transform start_of(const Prop& prop);

}  // namespace throng
