#include "engine/animation/humanoid.h"

namespace throng {
namespace {

using enum Role;

constexpr std::array<RoleInfo, kRoleCount> kRoles{{
    {"hips", "Hips", std::nullopt, hips, true},
    {"spine", "Spine", hips, spine, true},
    {"chest", "Chest", spine, chest, false},
    {"upperChest", "Upper chest", chest, upper_chest, false},
    {"neck", "Neck", upper_chest, neck, false},
    {"head", "Head", neck, head, true},
    {"leftShoulder", "Left shoulder", upper_chest, right_shoulder, false},
    {"leftUpperArm", "Left upper arm", left_shoulder, right_upper_arm, true},
    {"leftLowerArm", "Left forearm", left_upper_arm, right_lower_arm, true},
    {"leftHand", "Left hand", left_lower_arm, right_hand, true},
    {"rightShoulder", "Right shoulder", upper_chest, left_shoulder, false},
    {"rightUpperArm", "Right upper arm", right_shoulder, left_upper_arm, true},
    {"rightLowerArm", "Right forearm", right_upper_arm, left_lower_arm, true},
    {"rightHand", "Right hand", right_lower_arm, left_hand, true},
    {"leftUpperLeg", "Left thigh", hips, right_upper_leg, true},
    {"leftLowerLeg", "Left shin", left_upper_leg, right_lower_leg, true},
    {"leftFoot", "Left foot", left_lower_leg, right_foot, true},
    {"leftToes", "Left toes", left_foot, right_toes, false},
    {"rightUpperLeg", "Right thigh", hips, left_upper_leg, true},
    {"rightLowerLeg", "Right shin", right_upper_leg, left_lower_leg, true},
    {"rightFoot", "Right foot", right_lower_leg, left_foot, true},
    {"rightToes", "Right toes", right_foot, left_toes, false},
}};

}  // namespace

const RoleInfo& role_info(Role role) {
    return kRoles[index_of(role)];
}

std::optional<Role> role_named(std::string_view name) {
    for (int index = 0; index < kRoleCount; ++index) {
        if (name == kRoles[index].name) {
            return role_at(index);
        }
    }
    return std::nullopt;
}

}  // namespace throng
