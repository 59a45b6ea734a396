#pragma once

#include <vector>

#include "engine/animation/foot_lock.h"
#include "engine/animation/inertialisation.h"
#include "engine/crowd/cast.h"
#include "engine/crowd/ground_fit.h"
#include "engine/graph/pose_node.h"

namespace throng {

/// What an agent's pose carries over from tick to tick. The lists are for the joints of the motions' rig.
struct PoseState {
    PoseState() = default;
    explicit PoseState(int joints) : offsets(joints), shown(2 * static_cast<std::size_t>(joints)) {}

    std::vector<JointOffset> offsets;
    Pose shown;  ///< The last two local poses, which take turns at being the newer.
    std::int64_t poses_made = 0;
    int blend_ticks_left = 0;
    FootLockState feet;
    GroundFitState ground;
};

/// Makes the poses of one cast member's agents: run the tasks, inertialise, retarget, lock the feet, and
/// fit them to the ground.
class Poser {
public:
    /// `motion_rig` must outlive the poser.
    Poser(const Rig& motion_rig, const Character& character);

    const Retargeter& retargeter() const { return retargeter_; }

    /// Writes the character's model pose.
    void pose(PoseProgram& program, const NodeOutput& animation, const Placement& placement, PoseState& state,
              PoseSpan model, const Terrain& terrain = {}) const;

private:
    const Skeleton* skeleton_;
    bool knows_knees_;  ///< Only on a standard rig is a knee's axis known.
    Retargeter retargeter_;
    FootLocker locker_;
    GroundFitter fitter_;
};

}  // namespace throng
