#include "engine/export/gltf/glb.h"

#include "engine/export/gltf/gltf_parts.h"

namespace throng {

std::string root_joint_name(const Skeleton& skeleton) {
    ExportNames names;
    for (const std::string& name : skeleton.names) {
        names.claim(name);
    }
    return names.claim("root_motion");
}

std::string character_glb(const Character& character, std::span<const GlbClip> clips) {
    const Skeleton& skeleton = character.rig.skeleton;
    GltfWriter writer(character.name);
    const GltfSkeleton nodes = writer.add_skeleton(skeleton, GltfWriter::kInScene);
    for (const GltfPart& part : writer.add_model(*character.model, true)) {
        writer.attach_mesh(writer.add_node(part.name.empty() ? "Body" : part.name, GltfWriter::kInScene),
                           part.mesh, nodes.skin);
    }
    // Every clip has the same channels, as engines blend a missing one each in their own way.
    std::vector<JointChannels> channels;
    for (const GlbClip& clip : clips) {
        mark_channels(clip.motion->poses, skeleton, channels);
    }
    for (const GlbClip& clip : clips) {
        const Motion& motion = *clip.motion;
        writer.begin_animation(clip.name);
        const KeyTimes times = add_key_times(writer, motion.frame_count(), motion.poses.fps);
        Pose root(motion.root.size());
        std::transform(motion.root.begin(), motion.root.end(), root.begin(), to_transform);
        add_track(writer, nodes.root, times, root, {true, true});
        add_joint_tracks(writer, nodes, times, motion.poses, channels);
    }
    return writer.finish();
}

std::string props_glb(std::span<const GlbProp> props) {
    GltfWriter writer("Scene");
    add_props(writer, props);
    return writer.finish();
}

}  // namespace throng
