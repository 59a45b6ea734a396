// Measures a humanoid in its T-pose, in any unit, from its skin where it has one.
#pragma once

#include "engine/analysis/rig/evidence.h"
#include "engine/animation/humanoid.h"

namespace throng {

struct BodyMeasures {
    float sole = 0;           ///< The height of the ground in the pose.
    float crown = 0;          ///< The height of the top of the head.
    float arm_clearance = 0;  ///< As in a rig.
};

BodyMeasures measure_body(const Evidence& evidence, const HumanoidMap& map, PoseView t_pose);

/// A person's height, from bone lengths alone, so that it is the same in every file of a skeleton.
float stature_from_bones(const Evidence& evidence, const HumanoidMap& map);

}  // namespace throng
