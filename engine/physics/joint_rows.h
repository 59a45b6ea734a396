// A joint as rows for an impulse solver. Bullet's own six-axis joints measure turns by Euler angles, which
// lock at a right angle, and have no slerp drive; so the rows are made here, and Bullet solves them.
#pragma once

#include <limits>
#include <span>

#include "engine/crowd/physics/physics_world.h"

namespace throng {

/// Asks that `speed + softness * impulse == target`, where the speed is that of the body against the base.
struct JointRow {
    static constexpr float kUnbounded = std::numeric_limits<float>::max();

    int slot = -1;  ///< The same from step to step for a row with the same job; -1 for one that has none.
    bool turns = false;
    Vec3 axis;  ///< In the world.
    float target = 0;
    float softness = 0;
    float least = -kUnbounded;  ///< Bounds of the impulse.
    float most = kUnbounded;
};

/// A lock or two limits, and a drive, for each of six motions; and a spring.
inline constexpr int kJointSlots = 19;

struct JointRows {
    std::array<JointRow, kJointSlots> rows;
    int count = 0;
    /// From each centre of mass to where the slides' impulses act on it.
    Vec3 body_arm;
    Vec3 base_arm;

    std::span<const JointRow> all() const { return {rows.data(), static_cast<std::size_t>(count)}; }
};

/// For a step of the given length.
void make_joint_rows(const JointSettings& joint, const BodyState& body, const BodyState& base, float seconds,
                     JointRows& rows);

/// Where a joint's projection puts the body's frame, as seen from the base's. None if it is near enough.
std::optional<Transform> projected_frame(const JointSettings& joint, const Transform& frame);

}  // namespace throng
