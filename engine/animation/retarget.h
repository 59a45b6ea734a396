#pragma once

#include <memory>

#include "engine/animation/motion.h"
#include "engine/animation/muscles.h"
#include "engine/animation/pose_lanes.h"

namespace throng {

class BodyWriter;

struct RetargetSettings {
    float arm_spacing = 0;       ///< Radians by which hanging arms are moved away from the body.
    MuscleLimits muscle_limits;  ///< Only these ranges are enforced.
    bool operator==(const RetargetSettings&) const = default;
};

/// Carries poses from one humanoid to another, or from any rig to itself. It is immutable, so threads
/// can share it. It keeps no reference to the rigs.
class Retargeter {
public:
    Retargeter(const Rig& source, const Rig& target, const RetargetSettings& settings = {});

    /// Target metres for a source metre, over the ground: the ratio of leg lengths, or more for stubby legs.
    float stride_scale() const;
    /// Source seconds for a target second. Shorter legs step faster, as a pendulum does.
    float tempo() const;

    // For a device that retargets too.

    /// Null where poses are only copied.
    const BodyWriter* writer() const;
    /// Radians by which hanging arms are spread, and their elbows at least bent.
    float arm_spacing() const;
    float elbow_bend() const;
    /// One that gives these joints the same bits, and skips whatever they do not hang on.
    Retargeter only_for(std::span<const int> joints) const;

    /// Both poses are in model space, relative to their roots. Feet are placed by IK, so that a foot that
    /// is planted in the source is planted in the target. Allocates nothing.
    void apply(PoseLanesView source_model, PoseLanes target_model) const;
    /// The same for a single pose, at the cost of eight.
    void apply(PoseView source_model, PoseSpan target_model) const;
    /// Whether it does more than copy.
    bool changes_poses() const { return plan_ != nullptr; }

private:
    struct Plan;
    std::shared_ptr<const Plan> plan_;
};

/// The standard rig with a humanoid's proportions, made symmetric.
Rig standard_rig_like(const Rig& humanoid);

/// A motion of one humanoid as another would do it, with stride and tempo scaled.
Motion retarget_motion(const Motion& motion, const Rig& source, const Rig& target,
                       const RetargetSettings& settings = {});

}  // namespace throng
