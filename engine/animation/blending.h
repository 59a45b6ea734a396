// Sampling and blending local poses, in lanes. A mask has a share for each joint.
#pragma once

#include "engine/animation/pose_lanes.h"

namespace throng {

/// For each lane, a place between two frames of a clip.
struct KeyLanes {
    PerLane<const Transform*> keys;  ///< The earlier frame. The later one follows it.
    Floats share;                    ///< Of the later frame.
    Floats weight;
};

/// The weighted mean of at least one sample. A lane's weights add up to 1, and its first is its heaviest.
/// Joints that a mask gives 0 are left as they are.
void mix_samples(std::span<const KeyLanes> samples, const PoseShape& shape, std::span<const float> mask,
                 PoseLanes pose);

/// The mean of poses that lie one after another, written over the first. A lane's weights add up to 1.
void blend_poses(PoseLanes poses, std::span<const Floats> weights);

void overlay_pose(PoseLanes base, PoseLanesView over, const Floats& weight, std::span<const float> mask);

/// Adds the difference between a pose and a reference.
void add_pose(PoseLanes base, PoseLanesView pose, PoseLanesView reference, const Floats& weight,
              std::span<const float> mask);

}  // namespace throng
