#pragma once

#include <span>

#include "engine/animation/foot_lock.h"
#include "engine/animation/inertialisation.h"
#include "engine/crowd/cast.h"
#include "engine/graph/pose_node.h"

namespace throng {

/// What an agent's pose carries over from tick to tick, besides its joint offsets.
struct PoseState {
    PoseTask last;  ///< With no motion before the first pose.
    int ticks_since_jump = 0;
    FootLockState feet;
};

/// Runs the pose tasks of one cast member's agents: sample, inertialise, retarget, lock the feet.
class Poser {
public:
    /// Both must outlive the poser.
    Poser(const Rig& motion_rig, const Character& character);

    const Retargeter& retargeter() const { return retargeter_; }

    /// Writes the character's model pose. `offsets` has one entry for each joint of the motions' rig.
    void pose(const NodeOutput& animation, const Placement& placement, PoseState& state,
              std::span<JointOffset> offsets, PoseSpan model) const;

private:
    const Skeleton* skeleton_;
    Retargeter retargeter_;
    FootLocker locker_;
};

}  // namespace throng
