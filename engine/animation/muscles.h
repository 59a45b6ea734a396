#pragma once

#include <map>
#include <span>
#include <string>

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
};

std::span<const Muscle> muscles();

/// The ranges that the user changed, by muscle key.
using MuscleLimits = std::map<std::string, MuscleRange>;

/// A local pose of a standard rig with each muscle at a share of its range: -1 is its low limit, 0 the
/// T-pose and 1 its high limit. `shares` follows the order of `muscles()`.
Pose pose_from_muscles(const Rig& standard, const MuscleLimits& limits, std::span<const float> shares);

}  // namespace throng
