#include "app/model_reader/joints.h"

#include <assimp/mesh.h>

namespace throng::model_reader {
namespace {

/// With no skin, fewer moving parts than this make a door or a chest and not a character.
constexpr int kLeastMovingParts = 4;

using NodeSet = std::vector<bool>;

NodeSet moving_nodes(const Scene& scene) {
    NodeSet moving(scene.nodes.size());
    for (const Animation& animation : scene.animations) {
        for (const Track& track : animation.tracks) {
            moving[track.node] =
                moving[track.node] || (!scene.nodes[track.node].is_camera_or_light && track.changes());
        }
    }
    for (const MeshInstance& instance : scene.meshes) {
        moving[instance.node] = moving[instance.node] && !instance.mesh->HasBones();
    }
    return moving;
}

/// For each node, how many of the set are it or below it.
std::vector<int> count_below(const Scene& scene, const NodeSet& set) {
    std::vector<int> counts(set.begin(), set.end());
    for (int node = scene.node_count() - 1; node > 0; --node) {
        counts[scene.nodes[node].parent] += counts[node];
    }
    return counts;
}

/// For each node, whether it is under the same child of the root as one of the set.
NodeSet trees_with(const Scene& scene, const NodeSet& set) {
    const std::vector<int> counts = count_below(scene, set);
    NodeSet trees(set.size());
    for (int node = 1; node < scene.node_count(); ++node) {
        const int parent = scene.nodes[node].parent;
        trees[node] = parent == 0 ? counts[node] > 0 : static_cast<bool>(trees[parent]);
    }
    return trees;
}

/// A skin need not list the bones that carry rigid parts, but they move.
NodeSet bones_of_skins(const Scene& scene, NodeSet bones, const NodeSet& moving) {
    const std::vector<int> below = count_below(scene, bones);
    const NodeSet near = trees_with(scene, bones);
    for (int node = 1; node < scene.node_count(); ++node) {
        if (moving[node] && near[node] && below[node] == 0 && !scene.nodes[node].has_mesh) {
            bones[node] = true;
        }
    }
    return bones;
}

/// With no skin to tell, a bone is a node that moves or is set off from its parent, in a tree that moves.
NodeSet likely_bones(const Scene& scene, const NodeSet& moving) {
    const bool any_moves = std::find(moving.begin(), moving.end(), true) != moving.end();
    const NodeSet near = trees_with(scene, moving);
    NodeSet bones = moving;
    for (int node = 1; node < scene.node_count(); ++node) {
        const Node& candidate = scene.nodes[node];
        const bool set_off = candidate.parent != 0 && position_of(candidate.local).SquareLength() > 0;
        if (set_off && (near[node] || !any_moves) && !candidate.has_mesh && !candidate.is_camera_or_light) {
            bones[node] = true;
            bones[candidate.parent] = bones[candidate.parent] ||
                                      position_of(scene.nodes[candidate.parent].local).SquareLength() > 0;
        }
    }
    return bones;
}

/// Doors, fans and lifts each move by themselves in a place that stands still. A body's parts carry each
/// other.
bool is_scenery(const Scene& scene, const NodeSet& moving) {
    NodeSet moved = moving;
    for (int node = 1; node < scene.node_count(); ++node) {
        if (moving[node] && moved[scene.nodes[node].parent]) {
            return false;
        }
        moved[node] = moving[node] || moved[scene.nodes[node].parent];
    }
    return std::any_of(scene.meshes.begin(), scene.meshes.end(),
                       [&](const MeshInstance& instance) { return !moved[instance.node]; });
}

NodeSet find_bones(const Scene& scene, const NodeSet& moving) {
    NodeSet bones;
    for (const Node& node : scene.nodes) {
        bones.push_back(node.is_bone);
    }
    if (std::find(bones.begin(), bones.end(), true) != bones.end()) {
        return bones_of_skins(scene, bones, moving);
    }
    const bool is_prop =
        !scene.meshes.empty() && std::count(moving.begin(), moving.end(), true) < kLeastMovingParts;
    return is_prop || is_scenery(scene, moving) ? bones : likely_bones(scene, moving);
}

}  // namespace

std::vector<int> choose_joints(const Scene& scene) {
    const NodeSet moving = moving_nodes(scene);
    const std::vector<int> below = count_below(scene, find_bones(scene, moving));
    if (below[0] == 0) {
        return {};
    }
    int top = 0;  // the lowest node that has every bone under it
    for (int node = 1; node < scene.node_count(); ++node) {
        top = below[node] == below[0] ? node : top;
    }
    NodeSet kept(scene.nodes.size());
    std::vector<int> joints;
    for (int node = std::max(top, 1); node < scene.node_count(); ++node) {
        const Node& candidate = scene.nodes[node];
        const bool hangs_on =
            kept[candidate.parent] && !candidate.is_camera_or_light && (!candidate.has_mesh || moving[node]);
        if (below[node] > 0 || hangs_on) {
            kept[node] = true;
            joints.push_back(node);
        }
    }
    return joints;
}

}  // namespace throng::model_reader
