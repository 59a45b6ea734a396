#include "engine/export/gltf/gltf_parts.h"

namespace throng {
namespace {

// Differences below these are rounding: along a whole limb they come to a few hundredths of a millimetre.
constexpr float kSamePlaceM = 4e-6F;
constexpr float kSameQuatPart = 2e-6F;

bool is_same_place(Vec3 a, Vec3 b) {
    return distance(a, b) < kSamePlaceM;
}

bool is_same_turn(Quat a, Quat b) {
    a = normalized(a);
    b = nearest(normalized(b), a);
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z), std::abs(a.w - b.w)}) <
           kSameQuatPart;
}

/// Cut to two keys if they are all the same.
template <typename T>
std::vector<T> channel_keys(std::span<const Transform> keys, T Transform::*member, bool (*is_same)(T, T)) {
    std::vector<T> values;
    values.reserve(keys.size());
    for (const Transform& key : keys) {
        values.push_back(key.*member);
    }
    if (std::all_of(values.begin(), values.end(), [&](T value) { return is_same(value, values.front()); })) {
        values.resize(2);
    }
    return values;
}

}  // namespace

void mark_channels(const Clip& clip, const Skeleton& skeleton, std::vector<JointChannels>& channels) {
    channels.resize(skeleton.size());
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const Transform& key = clip.frame(frame)[joint];
            auto& [moves, turns] = channels[joint];
            moves = moves || !is_same_place(key.position, skeleton.rest[joint].position);
            turns = turns || !is_same_turn(key.rotation, skeleton.rest[joint].rotation);
        }
    }
}

KeyTimes add_key_times(GltfWriter& writer, int keys, float fps, float start_s) {
    std::vector<float> seconds(keys);
    for (int key = 0; key < keys; ++key) {
        seconds[key] = start_s + static_cast<float>(key) / fps;
    }
    return {writer.add_times(seconds), writer.add_times(std::array{seconds.front(), seconds.back()})};
}

void add_track(GltfWriter& writer, int node, const KeyTimes& times, std::span<const Transform> keys,
               JointChannels channels) {
    if (channels.moves) {
        const std::vector<Vec3> places = channel_keys(keys, &Transform::position, is_same_place);
        writer.add_translations(node, places.size() == 2 ? times.ends : times.all, places);
    }
    if (channels.turns) {
        const std::vector<Quat> turns = channel_keys(keys, &Transform::rotation, is_same_turn);
        writer.add_rotations(node, turns.size() == 2 ? times.ends : times.all, turns);
    }
}

void add_joint_tracks(GltfWriter& writer, const GltfSkeleton& nodes, const KeyTimes& times, const Clip& clip,
                      std::span<const JointChannels> channels) {
    Pose keys(clip.frame_count());
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        for (int frame = 0; frame < clip.frame_count(); ++frame) {
            keys[frame] = clip.frame(frame)[joint];
        }
        add_track(writer, nodes.root + 1 + joint, times, keys, channels[joint]);
    }
}

std::vector<int> add_props(GltfWriter& writer, std::span<const GlbProp> props) {
    std::map<const Model*, std::vector<GltfPart>> parts;
    std::vector<int> nodes;
    for (const GlbProp& prop : props) {
        const auto [known, is_new] = parts.try_emplace(prop.model.get());
        if (is_new) {
            known->second = writer.add_model(*prop.model, false);
        }
        const int node = writer.add_node(prop.name, GltfWriter::kInScene, prop.place, prop.scale);
        for (const GltfPart& part : known->second) {
            writer.attach_mesh(known->second.size() == 1 ? node : writer.add_node(part.name, node),
                               part.mesh);
        }
        nodes.push_back(node);
    }
    return nodes;
}

}  // namespace throng
