// Eight poses of one skeleton at once, each in its own lane.
#pragma once

#include <span>
#include <vector>

#include "engine/animation/clip.h"
#include "engine/animation/rig.h"
#include "engine/core/lane_values.h"

namespace throng {

using PoseLanes = std::span<Transforms>;
using PoseLanesView = std::span<const Transforms>;

/// What can change in a local pose.
struct PoseShape {
    PoseShape() = default;
    /// Any of so many joints may slide.
    explicit PoseShape(int joint_count) : joints(joint_count), sliding(joint_count) {}
    /// Only the hips of a standard rig slide. The rig must outlive it.
    explicit PoseShape(const Rig& rig);

    int joints = 0;
    int sliding = 0;  ///< The first so many joints have positions of their own.
    PoseView rest;    ///< Has the positions of the others.
};

void read_lane(PoseLanesView poses, int lane, PoseSpan pose);
void write_lane(PoseView pose, int lane, PoseLanes poses);
/// A frame to a lane, from `first` on. Lanes past the clip's end repeat its last frame.
void load_frames(const Clip& clip, int first, PoseLanes poses);
void store_frames(PoseLanesView poses, int first, Clip& clip);
/// Every lane needs a pose to write. Lanes that share one leave it mixed up.
void store_poses(PoseLanesView poses, const PerLane<Transform*>& to);
/// Copies the lanes of the mask.
void copy_lanes(const LaneMask& mask, PoseLanesView from, PoseLanes to);

/// Forward kinematics, in place.
void local_to_model(const Skeleton& skeleton, PoseLanes poses);
/// The same and its inverse for some joints alone, which are in order and take in all their ancestors.
void local_to_model(const Skeleton& skeleton, std::span<const int> joints, PoseLanes poses);
void model_to_local(const Skeleton& skeleton, std::span<const int> joints, PoseLanes poses);

}  // namespace throng
