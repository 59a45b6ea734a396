#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/animation/rig.h"

namespace throng {

/// How far a muscle may go each way from the T-pose, in radians.
struct MuscleRange {
    float low = 0;
    float high = 0;
    bool operator==(const MuscleRange&) const = default;
};

/// One way in which a humanoid joint turns.
struct Muscle {
    const char* key;    ///< Stable, for files: "leftLowerLeg.bend".
    const char* label;  ///< For people: "Left knee, straight to bent".
    const char* group;  ///< The group slider that moves it with others: "Open and close".
    Role role;
    MuscleRange range;  ///< The default: what a supple person can do.
    Vec3 axis;          ///< In the T-pose's model space.
};

std::span<const Muscle> muscles();

/// The ranges that the user changed, by muscle key.
using MuscleLimits = std::map<std::string, MuscleRange>;

/// A local pose of a standard rig with each muscle at a share of its range: -1 is its low limit, 0 the
/// T-pose and 1 its high limit. `shares` follows the order of `muscles()`.
Pose pose_from_muscles(const Rig& standard, const MuscleLimits& limits, std::span<const float> shares);

/// Holds one joint's turn, which is relative to its parent and in the T-pose's axes, within some ranges.
class JointLimit {
public:
    /// Enforces those of the limits that are the role's.
    JointLimit(Role role, const MuscleLimits& limits);

    bool is_free() const { return ranges_.empty(); }
    Quat clamp(Quat turn) const;

private:
    Vec3 bone_;
    std::vector<std::pair<Vec3, MuscleRange>> ranges_;  ///< By axis.
};

}  // namespace throng
