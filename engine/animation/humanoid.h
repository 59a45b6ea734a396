#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/animation/skeleton.h"

namespace throng {

/// The body bones of VRM 1.0, parents first. This is also the joint order of a standard rig.
enum class Role : std::uint8_t {
    hips,
    spine,
    chest,
    upper_chest,
    neck,
    head,
    left_shoulder,
    left_upper_arm,
    left_lower_arm,
    left_hand,
    right_shoulder,
    right_upper_arm,
    right_lower_arm,
    right_hand,
    left_upper_leg,
    left_lower_leg,
    left_foot,
    left_toes,
    right_upper_leg,
    right_lower_leg,
    right_foot,
    right_toes,
};

inline constexpr int kRoleCount = 22;

constexpr int index_of(Role role) {
    return static_cast<int>(role);
}
constexpr Role role_at(int index) {
    return static_cast<Role>(index);
}

struct RoleInfo {
    const char* name;            ///< VRM's: "leftUpperLeg".
    const char* label;           ///< For people: "Left thigh".
    std::optional<Role> parent;  ///< In a body that has every role.
    Role opposite;               ///< Itself on the centre line.
    bool required;               ///< A rig that lacks one of these is generic.
};

const RoleInfo& role_info(Role role);
std::optional<Role> role_named(std::string_view name);

/// The joint that plays each role, or kNoJoint.
class HumanoidMap {
public:
    HumanoidMap() { joints_.fill(kNoJoint); }

    int& operator[](Role role) { return joints_[index_of(role)]; }
    int operator[](Role role) const { return joints_[index_of(role)]; }
    bool has(Role role) const { return (*this)[role] != kNoJoint; }
    bool operator==(const HumanoidMap&) const = default;

private:
    std::array<int, kRoleCount> joints_{};
};

}  // namespace throng
