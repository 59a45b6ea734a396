// Finds a humanoid's roles from its shape, in any units and axes.
#pragma once

#include "engine/analysis/rig/evidence.h"
#include "engine/animation/humanoid.h"

namespace throng {

/// Empty for what is no upright biped with two arms. Otherwise the head or the spine may still be missing.
HumanoidMap find_roles(const Evidence& evidence);

/// Whether every required role has a joint.
bool is_complete(const HumanoidMap& map);

/// The rest is for complete maps.
Vec3 between_hips(const HumanoidMap& map, PoseView pose);
/// From between the hips to between the shoulders.
Vec3 trunk_of(const HumanoidMap& map, PoseView pose);
/// Whether the pose is symmetric, with the trunk over the legs, whichever way is up.
bool is_standing(const HumanoidMap& map, PoseView pose);

}  // namespace throng
