#pragma once

#include <vector>

#include "engine/animation/rig.h"

namespace throng {

/// Two-bone IK for one leg of a rig, on model poses.
class LegSolver {
public:
    LegSolver(const Rig& rig, const Leg& leg);

    /// Moves the ankle to `target`, or as near as the leg reaches. Bone lengths, the foot's rotation and
    /// the side to which the knee points are kept, and joints that hang on the leg go with it.
    void reach(PoseSpan model, Vec3 target) const;

private:
    Leg leg_;
    Vec3 hinge_;  ///< The knee's axis in the thigh's frame.
    std::vector<int> on_thigh_;
    std::vector<int> on_shin_;
    std::vector<int> on_foot_;
};

}  // namespace throng
