// A character's ragdoll, worked out from its humanoid map, its skin and its muscle limits.
#pragma once

#include <optional>
#include <vector>

#include "engine/animation/character.h"
#include "engine/animation/leg_ik.h"
#include "engine/crowd/physics/physics_world.h"

namespace throng {

inline constexpr int kMostLimbs = 14;
inline constexpr int kLegLimbs = 6;
inline constexpr float kAgentMassKg = 70;  ///< Whatever its size, so that a shove means the same to all.

/// One rigid piece of the body.
struct RagdollLimb {
    Role role = Role::hips;
    int joint = 0;    ///< Of the character's skeleton.
    int parent = -1;  ///< Among the limbs.
    Collider collider;
    Transform body;  ///< The collider's place in the joint's space.
    Quat axes;       ///< Of its link to its parent, in the T-pose's model space: X is along the bone.
    std::array<MuscleRange, 3> ranges;  ///< About those axes.
    float mass_kg = 0;
    float carried_inertia = 0;  ///< Of it and all that hangs on it, about its joint, in kg m^2.
};

struct RagdollPlan {
    /// Parents first: the pelvis, the rest of the upper body, and then the legs.
    std::vector<RagdollLimb> limbs;
    std::vector<int> carriers;  ///< For each joint, the limb that it moves with.
    Pose t_pose;                ///< In model space.
    std::vector<LegSolver> legs;
    std::array<int, 2> ankles{};
    int chest = 0;  ///< The limb that the arms hang on.
    int head = 0;

    int limb_count() const { return static_cast<int>(limbs.size()); }
    int upper_limb_count() const { return limb_count() - kLegLimbs; }
    /// How a limb has turned from the T-pose, in a model or a world pose.
    Quat turn_of(int limb, PoseView pose) const {
        return pose[limbs[limb].joint].rotation * inverse(t_pose[limbs[limb].joint].rotation);
    }
    /// Where a limb's body is, in a pose of an agent of this scale.
    Transform body_in(PoseView pose, int limb, float scale) const {
        return pose[limbs[limb].joint] *
               Transform{limbs[limb].body.rotation, limbs[limb].body.position * scale};
    }
};

/// None for a character that is no humanoid.
std::optional<RagdollPlan> plan_ragdoll(const Character& character);

}  // namespace throng
