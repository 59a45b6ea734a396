// What the files of one character and of a whole crowd have in common.
#pragma once

#include "engine/animation/clip.h"
#include "engine/export/gltf/glb.h"
#include "engine/export/gltf/gltf_writer.h"

namespace throng {

/// Which of a joint's channels an animation has.
struct JointChannels {
    bool moves = false;
    bool turns = false;
};

/// Marks the channels in which a clip leaves the rest pose.
void mark_channels(const Clip& clip, const Skeleton& skeleton, std::vector<JointChannels>& channels);

/// The accessors of one animation's times.
struct KeyTimes {
    int all = 0;
    int ends = 0;  ///< The first and the last, for a channel that holds still.
};

/// For at least two keys.
KeyTimes add_key_times(GltfWriter& writer, int keys, float fps, float start_s = 0);
void add_track(GltfWriter& writer, int node, const KeyTimes& times, std::span<const Transform> keys,
               JointChannels channels);
/// The tracks of a skeleton's own joints.
void add_joint_tracks(GltfWriter& writer, const GltfSkeleton& nodes, const KeyTimes& times, const Clip& clip,
                      std::span<const JointChannels> channels);

/// Returns each prop's node.
std::vector<int> add_props(GltfWriter& writer, std::span<const GlbProp> props);

}  // namespace throng
