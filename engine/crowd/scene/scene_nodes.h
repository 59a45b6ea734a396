// The scene as nodes: their descriptions, and reading them. docs/node-reference.md lists the keys.
#pragma once

#include "engine/crowd/scene/scene.h"
#include "engine/graph/node_registry.h"

namespace throng {

inline constexpr float kFarthestItem = 2000;  ///< Metres from the origin, along each axis.

/// The scene's root and its items.
void add_scene_nodes(NodeRegistry& registry);

/// Null where the graph has no scene.
const Node* find_scene_root(const Graph& graph);

/// Items are in the graph's order, and all their numbers finite and within bounds. Slots, which are stored
/// relative to their point, come out in the world. A graph with no scene gives a bare floor.
Scene read_scene(const Graph& graph);

/// Degrees about X, Y and Z, as a prop's rotation is stored. Z is applied first, then X, then Y, as in Qt.
Quat from_euler_degrees(Vec3 angles);

constexpr Numbers as_numbers(Vec3 vector) {
    return {vector.x, vector.y, vector.z, 0};
}
constexpr Vec3 as_vector(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

}  // namespace throng
