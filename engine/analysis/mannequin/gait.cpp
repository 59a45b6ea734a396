#include "engine/analysis/mannequin/gait.h"

namespace throng::mannequin {
namespace {

constexpr float kFastestWalk = 1.95F;  ///< m/s
constexpr float kCadenceOnTheSpot = 1;

/// The integral of `smoothstep(from, to, time)`.
float ramp_integral(float from, float to, float time) {
    const float share = saturate((time - from) / (to - from));
    return (to - from) * share * share * share * (1 - share / 2) + std::max(time - to, 0.0F);
}

float run_share(Pace pace) {
    return pace.speed_m_s > kFastestWalk ? 1 : 0;
}

/// The first and last steps keep some of the rhythm of the `other` pace.
float cadence_beside(Pace pace, Pace other) {
    return pace.stands() ? mix(kCadenceOnTheSpot, cadence_of(other), 0.5F) : cadence_of(pace);
}

}  // namespace

float cadence_of(Pace pace) {
    if (pace.stands()) {
        return kCadenceOnTheSpot;
    }
    // Steps are shorter and quicker sideways and backwards.
    const float awkwardness =
        1 + 0.8F * square(std::sin(pace.direction)) + 0.09F * (1 - std::cos(pace.direction));
    const float walking = 0.93F * std::pow(pace.speed_m_s / 1.35F, 0.42F) * awkwardness;
    const float natural = mix(walking, 1.2F + 0.06F * pace.speed_m_s, run_share(pace));
    return 18 / std::round(18 / natural);
}

Gait::Gait(const Manoeuvre& manoeuvre)
    : manoeuvre_(manoeuvre),
      first_velocity_(heading_direction(manoeuvre.from.direction) * manoeuvre.from.speed_m_s),
      last_velocity_(heading_direction(manoeuvre.turn + manoeuvre.to.direction) * manoeuvre.to.speed_m_s),
      first_cadence_(cadence_beside(manoeuvre.from, manoeuvre.to)),
      last_cadence_(cadence_beside(manoeuvre.to, manoeuvre.from)) {
    const float duration_s = manoeuvre.duration_s;
    const bool rightwards = manoeuvre.turn + std::sin(manoeuvre.to.direction) < -0.1F;
    if (manoeuvre.from.stands()) {
        // The foot on the side to which the body goes leaves first, once the weight is off it.
        delay_s_ = 0.3F * duration_s * std::abs(manoeuvre.turn) / kPi;
        first_phase_ = (manoeuvre.turn == 0 ? 0.38F : 0.52F) + (rightwards ? 0.5F : 0);
        if (manoeuvre.to.stands()) {
            shift_ = {0.08F * std::sin(manoeuvre.turn), 0};
        }
    } else if (manoeuvre.to.stands()) {
        // The leading foot lands where it will stay, and the other closes up to it.
        first_phase_ = (std::sin(manoeuvre.from.direction) < -0.1F ? 0.8F : 0.3F) - phase(0.8F * duration_s);
    } else if (manoeuvre.turn != 0) {
        // The outer foot pushes off through the middle of a turn.
        first_phase_ = (rightwards ? 0.25F : 0.75F) - phase(0.5F * duration_s);
    }
}

float Gait::progress(float time_s) const {
    return smoothstep(0, manoeuvre_.duration_s, time_s);
}

float Gait::heading(float time_s) const {
    return manoeuvre_.turn * progress(time_s) + manoeuvre_.curve_rad_s * time_s;
}

Placement Gait::root(float time_s) const {
    const float facing = heading(time_s);
    if (manoeuvre_.curve_rad_s != 0) {
        const Vec2 centre = left_of(first_velocity_) / manoeuvre_.curve_rad_s;
        return {centre - rotate(centre, facing), facing};
    }
    const float changed_s = ramp_integral(delay_s_, manoeuvre_.duration_s, time_s);
    return {
        first_velocity_ * time_s + (last_velocity_ - first_velocity_) * changed_s + shift_ * progress(time_s),
        facing};
}

Vec2 Gait::world_velocity(float time_s) const {
    const float share = smoothstep(delay_s_, manoeuvre_.duration_s, time_s);
    const float elapsed = saturate(time_s / manoeuvre_.duration_s);
    return rotate(mix(first_velocity_, last_velocity_, share), manoeuvre_.curve_rad_s * time_s) +
           shift_ * (6 * elapsed * (1 - elapsed) / manoeuvre_.duration_s);
}

Vec2 Gait::velocity(float time_s) const {
    return rotate(world_velocity(time_s), -heading(time_s));
}

Vec2 Gait::acceleration(float time_s) const {
    constexpr float kSpan = 0.2F;
    return (world_velocity(time_s + kSpan) - world_velocity(time_s - kSpan)) / (2 * kSpan);
}

float Gait::phase(float time_s) const {
    // A sharp turn takes shorter, quicker steps.
    const float extra_strides = 0.4F * std::abs(manoeuvre_.turn) / kPi;
    return first_phase_ + first_cadence_ * time_s + extra_strides * progress(time_s) +
           (last_cadence_ - first_cadence_) * ramp_integral(0, manoeuvre_.duration_s, time_s);
}

float Gait::cadence(float time_s) const {
    return mix(first_cadence_, last_cadence_, progress(time_s));
}

float Gait::time_at(float wanted_phase) const {
    float time_s = 0;
    for (int round = 0; round < 12; ++round) {
        time_s += (wanted_phase - phase(time_s)) / cadence(time_s);
    }
    return time_s;
}

float Gait::duty(float time_s) const {
    const float speed = length(world_velocity(time_s));
    return mix(0.64F - 0.05F * speed, 0.53F - 0.055F * speed, running(time_s));
}

float Gait::running(float time_s) const {
    return mix(run_share(manoeuvre_.from), run_share(manoeuvre_.to), progress(time_s));
}

float Gait::stepping(float time_s) const {
    const float end_s = manoeuvre_.duration_s;
    if (manoeuvre_.from.stands() && manoeuvre_.to.stands() && manoeuvre_.turn == 0) {
        return 0;
    }
    return (manoeuvre_.from.stands() ? smoothstep(-0.25F, 0.3F, time_s) : 1) *
           (manoeuvre_.to.stands() ? smoothstep(end_s + 0.5F, end_s - 0.2F, time_s) : 1);
}

}  // namespace throng::mannequin
