#pragma once

#include <string>
#include <vector>

#include "engine/animation/rig.h"

namespace throng {

enum class BodyPart { upper_body, lower_body, arms, left_arm, right_arm, head, whole_body, from_joint };

/// 1 for each joint of the part, and 0 for the others. On a rig that is no humanoid, the lower body is the
/// pelvis and the first pair of legs, and arms and a head are further legs or are found by name. It is all
/// 0 where the rig has no such part. `joint` names where `from_joint` starts.
std::vector<float> bone_mask(const Rig& rig, BodyPart part, const std::string& joint = {});

}  // namespace throng
