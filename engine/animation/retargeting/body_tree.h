// A humanoid's joints as the body links them, which need not be how the file does.
#pragma once

#include <vector>

#include "engine/animation/humanoid.h"

namespace throng {

/// The roles of one side of the body.
struct SideRoles {
    Role shoulder;
    Role upper_arm;
    Role lower_arm;
    Role hand;
    Role upper_leg;
    Role lower_leg;
    Role foot;
    Role toes;
    Vec3 outwards;
};

/// Left, then right.
inline constexpr std::array<SideRoles, 2> kSides{{
    {Role::left_shoulder, Role::left_upper_arm, Role::left_lower_arm, Role::left_hand, Role::left_upper_leg,
     Role::left_lower_leg, Role::left_foot, Role::left_toes, kLeft},
    {Role::right_shoulder, Role::right_upper_arm, Role::right_lower_arm, Role::right_hand,
     Role::right_upper_leg, Role::right_lower_leg, Role::right_foot, Role::right_toes, -kLeft},
}};

/// The nearest role above this one that has a joint.
std::optional<Role> mapped_parent(const HumanoidMap& map, Role role);

/// The joints below `ancestor` down to `joint`, in that order. `parents` may be a skeleton's or a tree's.
std::vector<int> chain_between(std::span<const int> parents, int ancestor, int joint);

struct BodyTree {
    /// As in the skeleton, but a loose part, such as a foot under the root, hangs on the body.
    std::vector<int> parents;
    /// The hips and all that they carry, parents first.
    std::vector<int> order;

    /// `joint` and all that it carries, parents first.
    std::vector<int> carried_by(int joint) const;
};

/// Loose joints with no role go to the role that is nearest in the model pose.
BodyTree make_body_tree(const Skeleton& skeleton, const HumanoidMap& map, PoseView model);

}  // namespace throng
