#pragma once

#include "engine/crowd/pose_states.h"
#include "engine/graph/pose_node.h"

namespace throng {

/// What one agent of a batch wants posed. With no program, the lane is empty.
struct PoseOrder {
    const PoseProgram* program = nullptr;
    const NodeOutput* animation = nullptr;
    Placement placement;
    Terrain terrain;
    Transform* model = nullptr;  ///< Gets the character's model pose.
};

/// Makes the poses of one cast member's agents, a batch at a time: run the tasks, inertialise, retarget, lock
/// the feet, and fit them to the ground.
class Poser {
public:
    /// `motion_rig` must outlive the poser.
    Poser(const Rig& motion_rig, const Character& character);

    const Retargeter& retargeter() const { return retargeter_; }

    /// Of the character; empty if a device cannot pose the others.
    std::span<const int> stance() const { return stance_; }

    /// With `stance_only`, the orders' other joints are left stale. The state is the same either way.
    void pose(const PerLane<PoseOrder>& orders, BatchState& state, bool stance_only = false) const;

private:
    PoseLanes local_poses(const PerLane<PoseOrder>& orders, Inertialiser& blend) const;
    /// From local poses of the motions' rig to the orders' model poses.
    void finish(PoseLanes local, const PerLane<PoseOrder>& orders, BatchState& state, bool stance_only) const;

    const Skeleton* skeleton_;
    PoseShape shape_;
    int character_joints_;
    Retargeter retargeter_;
    std::vector<int> stance_;
    Retargeter stance_retargeter_;
    FootLocker locker_;
    GroundFitter fitter_;
};

}  // namespace throng
