// Smooths a jump between motions: the difference at the jump, with its rate of change, is added to the
// new motion and dies away. Only one motion is sampled afterwards.
#pragma once

#include <span>

#include "engine/animation/skeleton.h"
#include "engine/core/spring.h"

namespace throng {

/// What is left of past jumps at one joint.
struct JointOffset {
    Vec3 rotation;  ///< Modified Rodrigues parameters, which need no trigonometry.
    Vec3 rotation_rate;
    Vec3 position;
    Vec3 position_rate;
};

/// Local poses of one motion on two ticks in a row.
struct MovingPose {
    PoseView before;
    PoseView now;
};

/// Sets the offsets with which `to` carries on as the shown pose was moving. `shown` is a tick behind `to`.
void absorb_jump(std::span<JointOffset> offsets, const MovingPose& shown, const MovingPose& to);

void decay_offsets(std::span<JointOffset> offsets, const SpringStep& step);

void add_offsets(std::span<const JointOffset> offsets, PoseSpan local);

}  // namespace throng
