// Poses, worked on limb by limb. That keeps bones whole on any rig, even one whose feet do not descend
// from its knees. The poses are in the world, and of an agent of the given scale.
#pragma once

#include "engine/crowd/physics/ragdoll_plan.h"

namespace throng {

/// Turns the first limbs of a pose as their bodies are turned, and puts the pelvis where its body is. The
/// other limbs and joints go with those that carry them.
void pose_by_bodies(const RagdollPlan& plan, std::span<const BodyState> bodies, float scale, PoseSpan pose);

/// Takes `pose` a share of the way to `other`.
void blend_limbs(const RagdollPlan& plan, PoseView other, float share, PoseSpan pose);

/// A body that is the same left and right, as forward bends from hanging straight, in degrees.
struct Posture {
    float pelvis = 0;
    float back = 0;
    float head = 0;
    float shoulder = 0;
    float elbow = 0;
    float hip = 0;
    float knee = 0;  ///< Backwards.
    float ankle = 0;
    float arm_spread = 12;
};

/// How a limb of the posture is turned on its parent, in the T-pose's axes.
Quat turn_in(const Posture& posture, const RagdollPlan& plan, int limb);

/// Sets the limbs' turns, for an agent that faces the heading. The pelvis stays where it is.
void strike_posture(const RagdollPlan& plan, const Posture& posture, float heading, PoseSpan pose);

/// The height of the lowest point of the limbs' colliders.
float lowest_point(const RagdollPlan& plan, PoseView pose, float scale);

/// Swings each arm out to its side, by a share of what it takes to clear the floor.
void spread_arms_over(const RagdollPlan& plan, float floor, float scale, float share, PoseSpan pose);

void shift_pose(Vec3 shift, PoseSpan pose);

}  // namespace throng
