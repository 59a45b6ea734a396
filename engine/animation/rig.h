#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/animation/humanoid.h"

namespace throng {

inline constexpr int kLeftFoot = 0;
inline constexpr int kRightFoot = 1;
inline constexpr int kMaxLegs = 8;

/// The joints of one leg. The ankle need not descend from the knee.
struct Leg {
    std::string label;  ///< "Left foot", "Right front foot".
    int hip = kNoJoint;
    int knee = kNoJoint;
    int ankle = kNoJoint;
    int toe = kNoJoint;  ///< May be absent.
    bool operator==(const Leg&) const = default;
};

/// A skeleton, with what is known of its body.
struct Rig {
    Skeleton skeleton;
    std::optional<HumanoidMap> humanoid;  ///< None for a generic rig.
    /// Local. It stands flat-footed on y = 0 above the origin and faces +Z; a humanoid is in a T-pose,
    /// palms down, legs straight under the hips.
    Pose reference_pose;
    /// None, or a left and a right one (a quadruped's hind pair), then any others in such pairs.
    std::vector<Leg> legs;
    std::vector<int> opposites;  ///< Each joint's mirror twin, or itself.
    int pelvis = 0;              ///< The joint that carries the body: a humanoid's hips.
    float height_m = 0;          ///< To the top of the head.
    float leg_length_m = 0;      ///< Thigh plus shin; half the height where there are no legs.
    /// Radians by which its hanging arms must stand further out than a slim person's to clear the body.
    float arm_clearance = 0;
    bool operator==(const Rig&) const = default;
};

/// Model positions of the roles in the reference pose.
using RolePositions = std::array<Vec3, kRoleCount>;

/// A humanoid with one joint for each role, in their order and under their names. Its rest pose is its
/// reference pose, and has no rotation in it. A project keeps all its humanoid motion on one such rig.
Rig make_standard_rig(const RolePositions& positions, float height_m);

}  // namespace throng
