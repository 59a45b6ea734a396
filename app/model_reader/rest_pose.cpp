#include "app/model_reader/rest_pose.h"

#include <assimp/mesh.h>

#include <map>
#include <optional>

namespace throng::model_reader {
namespace {

/// From a mesh's space to that of each of its bones, by node, so parents first.
using Bindings = std::map<int, Affine>;
using BoundNodes = std::vector<std::optional<Affine>>;

Bindings bindings_of(const MeshInstance& instance) {
    Bindings bindings;
    for (std::size_t index = 0; index < instance.bones.size(); ++index) {
        const aiBone& bone = *instance.mesh->mBones[index];
        const bool weighted = std::any_of(bone.mWeights, bone.mWeights + bone.mNumWeights,
                                          [](const aiVertexWeight& weight) { return weight.mWeight > 0; });
        // Exporters fill in the identity for a bone that moves no vertex.
        const bool filler = !weighted && bone.mOffsetMatrix == aiMatrix4x4();
        if (instance.bones[index] != kNoNode && !filler && std::isnormal(scale_of(bone.mOffsetMatrix))) {
            bindings.emplace(instance.bones[index], bone.mOffsetMatrix);
        }
    }
    const bool all_alike = std::all_of(bindings.begin(), bindings.end(), [&](const auto& binding) {
        return binding.second == bindings.begin()->second;
    });
    return all_alike ? Bindings() : bindings;
}

std::vector<Affine> model_matrices(const Scene& scene, const BoundNodes& bound) {
    std::vector<Affine> matrices;
    for (const Node& node : scene.nodes) {
        const Affine local = node.unposed.value_or(node.local);
        const Affine carried = node.parent == kNoNode ? local : matrices[node.parent] * local;
        matrices.push_back(bound[matrices.size()].value_or(carried));
    }
    return matrices;
}

float turn_between(const Affine& a, const Affine& b) {
    return angle_between(relative_transform(rigid_part(a), rigid_part(b)).rotation, Quat{});
}

/// Files do not say where the space of a skin's binding is. If the nodes stand in the bind pose, they
/// show it. If they are posed, it is the nearest of the spaces that exporters use, so that the bind pose
/// is not tilted with the pose.
Affine place_first_skin(const Scene& scene, const MeshInstance& instance, const Bindings& bindings,
                        const std::vector<Affine>& matrices) {
    const int top = bindings.begin()->first;
    const Affine by_top = matrices[top] * bindings.begin()->second;
    const bool posed = std::any_of(bindings.begin(), bindings.end(), [&](const auto& binding) {
        return turn_between(matrices[binding.first] * binding.second, by_top) > radians(1);
    });
    std::vector<Affine> spaces{matrices[instance.node], Affine()};
    for (int node = scene.nodes[top].parent; node != kNoNode; node = scene.nodes[node].parent) {
        spaces.push_back(matrices[node]);
    }
    std::erase_if(spaces,
                  [&](const Affine& space) { return !(space.Determinant() * by_top.Determinant() > 0); });
    if (!posed || spaces.empty()) {
        return by_top;
    }
    const Affine nearest =
        *std::min_element(spaces.begin(), spaces.end(), [&](const Affine& a, const Affine& b) {
            return turn_between(a, by_top) < turn_between(b, by_top) - radians(1);
        });
    return nearest * Affine(Point(scale_of(by_top) / scale_of(nearest)), Rotation(), Point());
}

}  // namespace

std::vector<Affine> rest_matrices(const Scene& scene) {
    std::multimap<std::size_t, std::pair<const MeshInstance*, Bindings>, std::greater<>> skins;
    for (const MeshInstance& instance : scene.meshes) {
        if (const Bindings bindings = bindings_of(instance); !bindings.empty()) {
            skins.emplace(bindings.size(), std::pair(&instance, bindings));
        }
    }
    BoundNodes bound(scene.nodes.size());
    bool first = true;
    for (const auto& entry : skins) {
        const auto& [instance, bindings] = entry.second;
        const std::vector<Affine> matrices = model_matrices(scene, bound);
        // A later skin hangs on a bone that it shares with an earlier one, or else on its top bone.
        auto anchor = std::find_if(bindings.begin(), bindings.end(),
                                   [&](const auto& binding) { return bound[binding.first].has_value(); });
        anchor = anchor == bindings.end() ? bindings.begin() : anchor;
        const Affine space = first ? place_first_skin(scene, *instance, bindings, matrices)
                                   : matrices[anchor->first] * anchor->second;
        for (const auto& [node, to_bone] : bindings) {
            bound[node] = bound[node].value_or(space * inverted(to_bone));
        }
        first = false;
    }
    return model_matrices(scene, bound);
}

}  // namespace throng::model_reader
