// From a ragdoll that lies on the ground back to the animation. Poses are in the world.
#pragma once

#include "engine/crowd/physics/ragdoll_plan.h"

namespace throng {

inline constexpr float kPlainGetUpSeconds = 2.3F;

bool lies_on_back(const RagdollPlan& plan, PoseView lying);

/// The heading from the hips to the head.
float heading_of_trunk(const RagdollPlan& plan, PoseView pose);

/// For a project with no clip for it: sits up or gets on all fours, squats, and rises into the pose that
/// `pose` comes with, which stands at `root`.
void get_up_without_clip(const RagdollPlan& plan, PoseView lying, const Transform& root, float scale,
                         float seconds, PoseSpan pose);

}  // namespace throng
