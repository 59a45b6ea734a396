#include "engine/export/gltf/crowd_glb.h"

#include "engine/crowd/scene/venue.h"
#include "engine/export/gltf/gltf_parts.h"
#include "engine/export/scene_props.h"

namespace throng {
namespace {

constexpr float kCameraAngle = radians(38);  ///< The viewport's.

void add_presence(GltfWriter& writer, int node, const AgentRecording& agent, int keys, float fps) {
    const int end = agent.first_key + static_cast<int>(agent.root.size());
    std::vector<float> seconds;
    std::vector<Vec3> scales;
    const auto add = [&](int key, float scale) {
        seconds.push_back(static_cast<float>(key) / fps);
        scales.push_back({scale, scale, scale});
    };
    if (agent.first_key > 0) {
        add(0, 0);
    }
    add(agent.first_key, 1);
    if (end < keys) {
        add(end, 0);
    }
    if (seconds.size() > 1) {
        writer.add_scales(node, writer.add_times(seconds), scales, true);
    }
}

void add_agent(GltfWriter& writer, const Character& character, std::span<const GltfPart> parts,
               AgentRecording agent, int keys, float fps) {
    const std::string name = "Agent_" + std::to_string(agent.serial);
    const int node = writer.add_node(name, GltfWriter::kInScene);
    const GltfSkeleton skeleton = writer.add_skeleton(character.rig.skeleton, node);
    for (const GltfPart& part : parts) {
        if (shows_part(character, part.name, agent.serial)) {
            writer.attach_mesh(writer.add_node(name + '_' + part.name, GltfWriter::kInScene),
                               writer.dress(part.mesh, agent.serial), skeleton.skin);
        }
    }
    add_presence(writer, node, agent, keys, fps);
    if (agent.root.size() == 1) {  // A track has two keys or more.
        const Pose only = agent.poses.keys;
        agent.poses.keys.insert(agent.poses.keys.end(), only.begin(), only.end());
        agent.root.push_back(agent.root.front());
        agent.first_key = std::max(agent.first_key - 1, 0);
    }
    const KeyTimes times = add_key_times(writer, static_cast<int>(agent.root.size()), fps,
                                         static_cast<float>(agent.first_key) / fps);
    std::vector<JointChannels> channels;
    mark_channels(agent.poses, character.rig.skeleton, channels);
    add_track(writer, skeleton.root, times, agent.root, {true, true});
    add_joint_tracks(writer, skeleton, times, agent.poses, channels);
    if (const Vec3 scale = Vec3{1, 1, 1} * agent.scale; agent.scale != 1) {
        writer.add_scales(skeleton.root, times.ends, std::array{scale, scale}, false);
    }
}

void add_prop_tracks(GltfWriter& writer, int node, const GlbProp& prop, std::span<const PropPlace> places,
                     float fps) {
    Pose keys;
    std::vector<Vec3> scales;
    JointChannels channels;
    bool grows = false;
    for (const PropPlace& place : places) {
        keys.push_back({place.rotation, place.position});
        scales.push_back(place.size);
        channels.moves = channels.moves || place.position != prop.place.position;
        channels.turns = channels.turns || angle_between(place.rotation, prop.place.rotation) > 1e-4F;
        grows = grows || place.size != prop.scale;
    }
    if (channels.moves || channels.turns || grows) {
        const KeyTimes times = add_key_times(writer, static_cast<int>(keys.size()), fps);
        add_track(writer, node, times, keys, {true, true});
        if (grows) {
            writer.add_scales(node, times.all, scales, false);
        }
    }
}

void add_venue(GltfWriter& writer, const Venue& venue, const CrowdRecording& recording, float fps) {
    const std::vector<GlbProp> props = scene_props(venue);
    const std::vector<int> nodes = add_props(writer, props);
    for (std::size_t prop = 0; prop < recording.props.size(); ++prop) {
        add_prop_tracks(writer, nodes[prop], props[prop], recording.props[prop], fps);
    }
    for (const SavedCamera& camera : venue.scene.cameras) {
        const Vec3 back = normalized(camera.position - camera.target, kForward);
        const Vec3 side = normalized(cross(kUp, back), kLeft);
        writer.attach_camera(
            writer.add_node(scene_item_name(venue, camera.id, "Camera"), GltfWriter::kInScene,
                            {from_axes(side, cross(back, side), back), camera.position}),
            kCameraAngle);
    }
}

}  // namespace

std::string crowd_glb(const std::string& name, const Cast& cast, CrowdRecording recording, int fps) {
    GltfWriter writer(name);
    writer.begin_animation("Crowd");
    std::map<int, std::vector<GltfPart>> parts;
    for (AgentRecording& agent : recording.agents) {
        const Character& character = cast.members[agent.member].character;
        const auto [known, is_new] = parts.try_emplace(agent.member);
        if (is_new) {
            known->second = writer.add_model(*character.model, true);
        }
        add_agent(writer, character, known->second, std::move(agent), recording.keys,
                  static_cast<float>(fps));
    }
    if (cast.venue) {
        add_venue(writer, *cast.venue, recording, static_cast<float>(fps));
    }
    return writer.finish();
}

}  // namespace throng
