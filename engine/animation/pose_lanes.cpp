#include "engine/animation/pose_lanes.h"

#include "engine/animation/standard_rig.h"
#include "engine/core/lane_math.h"
#include "engine/core/lane_transfer.h"

namespace throng {

PoseShape::PoseShape(const Rig& rig)
    : joints(rig.skeleton.size()),
      sliding(rig.humanoid && is_standard_rig(rig) ? 1 : joints),
      rest(rig.skeleton.rest) {}

void read_lane(PoseLanesView poses, int lane, PoseSpan pose) {
    for (std::size_t joint = 0; joint < poses.size(); ++joint) {
        pose[joint] = poses[joint][lane];
    }
}

void write_lane(PoseView pose, int lane, PoseLanes poses) {
    for (std::size_t joint = 0; joint < poses.size(); ++joint) {
        poses[joint].set(lane, pose[joint]);
    }
}

void load_frames(const Clip& clip, int first, PoseLanes poses) {
    PerLane<const Transform*> from;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        from[lane] = clip.frame(std::min(first + lane, clip.frame_count() - 1)).data();
    }
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (std::size_t joint = 0; joint < poses.size(); ++joint) {
            poses[joint] = {load_rotations(from, joint), load_positions(from, joint)};
        }
    });
}

void store_frames(PoseLanesView poses, int first, Clip& clip) {
    for (int lane = 0; lane < std::min(kLaneCount, clip.frame_count() - first); ++lane) {
        read_lane(poses, lane, clip.frame(first + lane));
    }
}

void store_poses(PoseLanesView poses, const PerLane<Transform*>& to) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const PerLane<Transform*> rows = to;  // A copy cannot change as they are written.
        std::size_t joint = 0;
        for (const Transforms& transforms : poses) {
            store_transforms(transforms, rows, joint++);
        }
    });
}

void copy_lanes(const LaneMask& mask, PoseLanesView from, PoseLanes to) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (std::size_t joint = 0; joint < to.size(); ++joint) {
            to[joint] = select(mask, from[joint], to[joint]);
        }
    });
}

void local_to_model(const Skeleton& skeleton, PoseLanes poses) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (std::size_t joint = 0; joint < poses.size(); ++joint) {
            if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
                poses[joint] = poses[parent] * poses[joint];
            }
        }
    });
}

void local_to_model(const Skeleton& skeleton, std::span<const int> joints, PoseLanes poses) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (const int joint : joints) {
            if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
                poses[joint] = poses[parent] * poses[joint];
            }
        }
    });
}

void model_to_local(const Skeleton& skeleton, std::span<const int> joints, PoseLanes poses) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (std::size_t index = joints.size(); index-- > 0;) {
            const int joint = joints[index];
            if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
                const Quats back = inverse(poses[parent].rotation);
                poses[joint] = {back * poses[joint].rotation,
                                back * (poses[joint].position - poses[parent].position)};
            }
        }
    });
}

}  // namespace throng
