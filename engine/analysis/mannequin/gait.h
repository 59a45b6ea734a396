// The first stage of a generated clip: where the body goes, and the rhythm of its steps.
#pragma once

#include "engine/core/math.h"

namespace throng::mannequin {

/// A steady way of moving.
struct Pace {
    float speed_m_s = 0;
    float direction = 0;  ///< From the facing: pi / 2 is to the left.

    bool stands() const { return speed_m_s == 0; }
};

/// One pace until time 0, and another from `duration_s` on.
struct Manoeuvre {
    Pace from;
    Pace to;
    float duration_s = 1;
    float turn = 0;         ///< Made during the change.
    float curve_rad_s = 0;  ///< Turning that never ends; only where both paces are the same.
};

/// Strides a second. Three strides last a whole number of sixths of a second, so that they close on a
/// frame at 24, 30, 60 and 120 Hz.
float cadence_of(Pace pace);

/// A manoeuvre as smooth functions of time, which are defined for all time.
class Gait {
public:
    explicit Gait(const Manoeuvre& manoeuvre);

    const Manoeuvre& manoeuvre() const { return manoeuvre_; }

    /// The ground under the hips, without their sway.
    Placement root(float time_s) const;
    /// In the root's frame.
    Vec2 velocity(float time_s) const;
    /// In the world, and averaged over the time that a body takes to lean.
    Vec2 acceleration(float time_s) const;

    /// Strides: whole at each left touch-down, and half-way at each right one.
    float phase(float time_s) const;
    float time_at(float wanted_phase) const;
    float cadence(float time_s) const;
    /// The share of a stride for which a foot is down.
    float duty(float time_s) const;
    /// 0 in a walk and 1 in a run.
    float running(float time_s) const;
    /// 0 while standing and 1 while stepping.
    float stepping(float time_s) const;

private:
    float progress(float time_s) const;
    Vec2 world_velocity(float time_s) const;
    float heading(float time_s) const;

    Manoeuvre manoeuvre_;
    Vec2 first_velocity_;
    Vec2 last_velocity_;
    Vec2 shift_;  ///< A turn on the spot drifts aside, or the heels would meet.
    float first_cadence_;
    float last_cadence_;
    float delay_s_ = 0;  ///< Someone who starts in a new direction turns before moving off.
    float first_phase_ = 0;
};

}  // namespace throng::mannequin
