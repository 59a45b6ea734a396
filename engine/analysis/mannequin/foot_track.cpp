#include "engine/analysis/mannequin/foot_track.h"

#include "engine/analysis/mannequin/hermite.h"
#include "engine/analysis/mannequin/proportions.h"

namespace throng::mannequin {
namespace {

constexpr float kForever = 1000;  ///< s
constexpr float kToeOut = radians(6);
constexpr Vec2 kStandingAnkle{0.105F, -0.035F};
/// Metres by which the feet are set against an acceleration of 1 m/s^2, so that the body leans into it.
constexpr float kBracing = 0.035F;

/// Half the distance between the tracks of the feet.
float half_width(float speed_m_s) {
    return mix(kStandingAnkle.x, 0.062F, smoothstep(0, 1.2F, speed_m_s));
}

/// A planted foot rolls about its heel or its ball, so that one of them is always still.
FootPose planted(const Footstep& step, float time_s) {
    const float landing = std::max(1 - (time_s - step.time.start_s) / step.landing_s, 0.0F);
    const float leaving = std::max(1 - (step.time.end_s - time_s) / step.leaving_s, 0.0F);
    const float pitch = step.landing_pitch * square(landing) + step.leaving_pitch * std::pow(leaving, 3.2F);
    const Vec3 pivot = pitch < 0 ? kHeel : kBall;
    const Vec3 ankle = kUp * kAnkleHeight + pivot - axis_angle(kLeft, pitch) * pivot;
    return {to_transform(step.print) * ankle, step.print.heading, pitch, std::min(pitch, 0.0F)};
}

float sole_height(const FootPose& foot) {
    const Quat roll = axis_angle(kLeft, foot.pitch);
    const Vec3 tip = axis_angle(kLeft, foot.toe_pitch) * Vec3{0, kHeel.y - kBall.y, kToeLength};
    return foot.ankle.y + std::min((roll * kHeel).y, (roll * kBall + tip).y);
}

/// `max(value, 0)` with its corner rounded.
float soft_positive(float value, float rounding) {
    return (value + std::hypot(value, rounding)) / 2;
}

/// Level at 0 and 1, and 1 at `peak`, which is at most a half.
float hump(float share, float peak) {
    return square(share / peak) * std::pow((1 - share) / (1 - peak), 2 * (1 - peak) / peak);
}

}  // namespace

FootTrack::FootTrack(const Gait& gait, int side, Interval time) : gait_(gait), side_(side_sign(side)) {
    const Manoeuvre& manoeuvre = gait.manoeuvre();
    const int first = static_cast<int>(std::floor(gait.phase(time.start_s))) - 1;
    const int last = static_cast<int>(std::ceil(gait.phase(time.end_s))) + 1;
    for (int stride = first; stride <= last; ++stride) {
        const float phase = static_cast<float>(stride) + 0.5F * static_cast<float>(side);
        const float down_s = gait.time_at(phase);
        // A foot leaves early when the body is speeding away from it.
        const float duty =
            std::min(gait.duty(gait.time_at(phase + 0.2F)), gait.duty(gait.time_at(phase + 0.7F)));
        const Interval stance{down_s, gait.time_at(phase + duty)};
        Footstep step{stance, print_for(stance)};
        if (manoeuvre.from.stands() && (steps_.empty() || steps_.back().time.end_s < 0)) {
            steps_.clear();
            step = {{-kForever, stance.end_s}, standing_print(-kForever)};
        }
        const bool arrived = manoeuvre.to.stands() &&
                             (gait.stepping(0) == 0 || down_s + stance.end_s > 1.5F * manoeuvre.duration_s);
        if (arrived) {
            step.time.end_s = kForever;
            step.print = standing_print(kForever);
        }
        plan_roll(step, stance);
        steps_.push_back(step);
        if (arrived) {
            break;
        }
    }
}

Placement FootTrack::standing_print(float time_s) const {
    return gait_.root(time_s) * Placement{{side_ * kStandingAnkle.x, kStandingAnkle.z}, side_ * kToeOut};
}

Placement FootTrack::print_for(Interval stance) const {
    const float middle_s = mix(stance.start_s, stance.end_s, 0.5F);
    const Placement down = gait_.root(stance.start_s);
    const Placement up = gait_.root(stance.end_s);
    const Placement root = mix(gait_.root(middle_s), mix(down, up, 0.5F), 0.3F);
    const Vec2 velocity = gait_.velocity(middle_s);
    // Going sideways the feet are set wider, or they would cross.
    const float sideways = std::min(std::abs(velocity.x) / gait_.cadence(middle_s) / 4, 0.12F);
    // A leg reaches further behind than ahead, because the heel rises.
    const float running = gait_.running(middle_s);
    const float behind = mix(0.064F, 0.145F, running) * std::abs(velocity.z) * stance.duration_s();
    // A hip turns out further than in.
    const float turned_out = kToeOut + 0.15F * std::abs(up.heading - down.heading);
    const Vec2 offset{side_ * (half_width(std::abs(velocity.z)) + sideways), kStandingAnkle.z - behind};
    Placement print = root * Placement{offset, side_ * turned_out};
    print.position -= gait_.acceleration(middle_s) * kBracing;
    return print;
}

void FootTrack::plan_roll(Footstep& step, Interval stance) const {
    // A foot well ahead of the body is on its heel. One behind it, or far out to the side, is on its ball.
    const auto ahead_at = [&](float time_s) {
        const Vec2 body = relative(step.print, gait_.root(time_s)).position;
        const float ahead = -body.z - kStandingAnkle.z;
        const float aside = std::max(std::abs(body.x) - 0.1F, 0.0F);
        return ahead > aside ? ahead : -std::hypot(std::min(ahead, 0.0F), aside);
    };
    const float running = gait_.running(stance.start_s);
    const float landing = ahead_at(stance.start_s);
    const float leaving = ahead_at(stance.end_s);
    step.landing_pitch = landing > 0 ? -std::min(landing * mix(1, 0.65F, running), 0.45F)
                                     : std::min(0.1F - landing * 1.3F, 0.7F);
    step.leaving_pitch =
        leaving > 0.1F ? -std::min(leaving * 0.8F, 0.3F)
                       : std::min(0.15F - leaving * mix(1.65F, 2.1F, running), mix(1.2F, 0.92F, running));
    step.landing_s = stance.duration_s() * (step.landing_pitch > 0 ? 0.42F : 0.18F);
    step.leaving_s = stance.duration_s() * (step.leaving_pitch > 0 ? mix(0.54F, 0.75F, running) : 0.35F);
}

FootPose FootTrack::at(float time_s) const {
    std::size_t index = 0;
    while (index + 1 < steps_.size() && time_s > steps_[index].time.end_s) {
        ++index;
    }
    const Footstep& step = steps_[index];
    return index > 0 && time_s < step.time.start_s ? swing(steps_[index - 1], step, time_s)
                                                   : planted(step, time_s);
}

FootPose FootTrack::swing(const Footstep& from, const Footstep& to, float time_s) const {
    constexpr float kInstant = 0.004F;
    const Interval time{from.time.end_s, to.time.start_s};
    const float share = saturate((time_s - time.start_s) / time.duration_s());
    const float to_slope = time.duration_s() / kInstant;
    const FootPose before = planted(from, time.start_s - kInstant);
    const FootPose start = planted(from, time.start_s);
    const FootPose end = planted(to, time.end_s);
    const FootPose after = planted(to, time.end_s + kInstant);

    FootPose foot;
    foot.heading = mix(start.heading, end.heading, smoothstep(0, 1, share));
    foot.ankle = hermite(start.ankle, (start.ankle - before.ankle) * to_slope, end.ankle,
                         (after.ankle - end.ankle) * to_slope, share);
    foot.pitch = hermite(start.pitch, (start.pitch - before.pitch) * (0.8F * to_slope), end.pitch,
                         (after.pitch - end.pitch) * (0.8F * to_slope), share);

    // A walker's foot only just clears the ground. A runner's trails behind while the heel folds up.
    const float middle_s = mix(time.start_s, time.end_s, 0.5F);
    const float running = gait_.running(middle_s);
    const float speed = length(gait_.velocity(middle_s));
    const float middle = hump(share, 0.5F);
    const float lead = mix(mix(-0.06F, -0.17F, running), mix(0.1F, -0.04F, running), share);
    foot.ankle += at_height(on_ground(end.ankle - start.ankle)) * (lead * middle);
    const float lift = mix(0.024F + 0.036F * square(start.pitch), 0.04F + 0.011F * square(speed), running);
    const float lifted = lift * hump(share, mix(0.39F, 0.23F, (1 - running) * saturate(start.pitch / 0.7F)));
    foot.ankle.y += lifted + 0.015F * running * hump(1 - share, 0.15F);
    foot.pitch += 1.4F * running * lifted;

    // It passes beside the other leg, however the body turns meanwhile.
    const Placement root = gait_.root(time_s);
    const Vec2 outwards = left_of(heading_direction(root.heading)) * side_;
    const float room =
        dot(on_ground(foot.ankle) - root.position + gait_.acceleration(time_s) * kBracing, outwards);
    const float crowding = 0.08F - room;
    foot.ankle += at_height(outwards) * (middle * soft_positive(crowding, 0.02F));

    const float unbent = (start.pitch > 0 ? smoothstep(0, mix(0.5F, 0.25F, running), share) : 1) *
                         (end.pitch > 0 ? smoothstep(1, 0.6F, share) : 1);
    foot.toe_pitch = foot.pitch * unbent;

    // A short step after a long one would otherwise scuff the ground.
    foot.ankle.y += soft_positive(0.008F * middle - sole_height(foot), 0.012F * middle);
    return foot;
}

}  // namespace throng::mannequin
