#include "app/model_reader/assimp_scene.h"

#include <assimp/scene.h>

#include <map>
#include <set>
#include <span>

namespace throng::model_reader {
namespace {

/// Assimp refers to nodes by name alone.
class NodeNames {
public:
    /// Where a bone shares its name with a mesh, it is the bone that skins and keys mean.
    explicit NodeNames(const Scene& scene) {
        for (const bool with_mesh : {false, true}) {
            for (int node = 1; node < scene.node_count(); ++node) {
                if (scene.nodes[node].has_mesh == with_mesh) {
                    nodes_.emplace(scene.nodes[node].name, node);
                }
            }
        }
    }

    int operator[](const aiString& name) const {
        const auto found = nodes_.find(name.C_Str());
        return found == nodes_.end() ? kNoNode : found->second;
    }

private:
    std::map<std::string, int> nodes_;
};

void add_nodes(const aiScene& source, Scene& scene) {
    std::vector<std::pair<const aiNode*, int>> waiting{{source.mRootNode, kNoNode}};
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        const int index = scene.node_count();
        scene.nodes.push_back(
            {node->mName.C_Str(), parent, node->mTransformation, false, node->mNumMeshes > 0});
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            if (mesh < source.mNumMeshes) {
                scene.meshes.push_back({source.mMeshes[mesh], index, {}});
            }
        }
        for (unsigned child = node->mNumChildren; child > 0; --child) {
            waiting.emplace_back(node->mChildren[child - 1], index);
        }
    }
}

Track::Value value_of(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z, 0};
}

Track::Value value_of(const aiQuaternion& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

Animation convert_animation(const aiAnimation& source, const NodeNames& names) {
    Animation animation{source.mName.C_Str(), {}};
    const double ticks_per_second = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 1;
    for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
        const auto add_track = [&](Property property, auto keys) {
            Track track{names[channel->mNodeName], property};
            for (const auto& key : keys) {
                track.times.push_back(key.mTime / ticks_per_second);
                track.values.push_back(value_of(key.mValue));
            }
            if (track.node != kNoNode && !keys.empty()) {
                animation.tracks.push_back(std::move(track));
            }
        };
        add_track(Property::position, std::span(channel->mPositionKeys, channel->mNumPositionKeys));
        add_track(Property::rotation, std::span(channel->mRotationKeys, channel->mNumRotationKeys));
        add_track(Property::scale, std::span(channel->mScalingKeys, channel->mNumScalingKeys));
    }
    return animation;
}

}  // namespace

Scene index_scene(const aiScene& source) {
    Scene scene;
    add_nodes(source, scene);
    const NodeNames names(scene);
    const auto mark = [&](const aiString& name, bool Node::*flag) {
        const int node = names[name];
        if (node != kNoNode) {
            scene.nodes[node].*flag = true;
        }
        return node;
    };
    for (MeshInstance& instance : scene.meshes) {
        for (const aiBone* bone : std::span(instance.mesh->mBones, instance.mesh->mNumBones)) {
            instance.bones.push_back(mark(bone->mName, &Node::is_bone));
        }
    }
    for (const aiCamera* camera : std::span(source.mCameras, source.mNumCameras)) {
        mark(camera->mName, &Node::is_camera_or_light);
    }
    for (const aiLight* light : std::span(source.mLights, source.mNumLights)) {
        mark(light->mName, &Node::is_camera_or_light);
    }
    for (const aiAnimation* animation : std::span(source.mAnimations, source.mNumAnimations)) {
        scene.animations.push_back(convert_animation(*animation, names));
    }
    return scene;
}

void join_partial_animations(Scene& scene) {
    std::vector<Animation> joined;
    std::set<int> nodes;
    for (Animation& animation : scene.animations) {
        const bool repeats = std::any_of(animation.tracks.begin(), animation.tracks.end(),
                                         [&](const Track& track) { return nodes.contains(track.node); });
        if (repeats || joined.empty()) {
            joined.push_back({animation.name, {}});
            nodes.clear();
        } else {
            joined.back().name.clear();
        }
        for (Track& track : animation.tracks) {
            nodes.insert(track.node);
            joined.back().tracks.push_back(std::move(track));
        }
    }
    scene.animations = std::move(joined);
}

}  // namespace throng::model_reader
