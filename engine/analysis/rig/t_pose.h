// Finds a humanoid's T-pose, in model space, facing +Z. It is not yet set on the ground.
#pragma once

#include "engine/analysis/rig/body_turner.h"
#include "engine/analysis/rig/evidence.h"

namespace throng {

/// Whether the rest pose stands upright. With no skin bound to it, it may be just a frame of some take, so
/// it must then be symmetric too, unless there is nothing else to go by.
bool rest_pose_serves(const Evidence& evidence, const HumanoidMap& map);

/// From a rest pose that stands: the limbs are straightened, and the rest is kept as it was made.
BodyTurner t_pose_from_rest(const Evidence& evidence, const HumanoidMap& map);

/// For a rest pose that does not stand. The clips mostly just choose among the skeleton's own directions,
/// so that every file of one skeleton gets nearly the same answer.
BodyTurner t_pose_from_clips(Evidence evidence, const HumanoidMap& map);

/// The axis about which the clips bend an elbow or a knee, in the rest pose's model space as it lies on
/// the limb's root. Its length, 0 to 1, says how clearly they show it.
Vec3 seen_hinge(const Evidence& evidence, int root, int middle, int end);

/// The turn that lays a foot as it lies when the clips stand on it, from the rest pose's model space.
Quat flat_foot_turn(const Evidence& evidence, const HumanoidMap& map, const SideRoles& side);

}  // namespace throng
