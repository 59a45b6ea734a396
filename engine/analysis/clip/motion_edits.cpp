#include "engine/analysis/clip/motion_edits.h"

#include "engine/analysis/clip/root_track.h"

namespace throng::clips {
namespace {

/// Under this share of the body's pace, travel is only drift.
constexpr float kDriftOfPace = 0.04F;
constexpr float kFastestMS = 1000;

/// The mean angle by which the body leans to its left, from its feet up.
float mean_lean(const Rig& rig, const BodyTrack& body) {
    Vec3 upwards;
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        if (!rig.humanoid) {
            upwards += body.pelvis[frame].rotation * kUp;
            continue;
        }
        const Vec3 feet =
            mix(body.feet[kLeftFoot].points[0][frame], body.feet[kRightFoot].points[0][frame], 0.5F);
        upwards += body.landmark(Role::head)[frame] - feet;
    }
    // A body that lies is not tilted.
    return std::abs(upwards.x) < upwards.y / 2 ? std::atan2(upwards.x, upwards.y) : 0;
}

float speed_at(const std::vector<SpeedKey>& curve, float time_s) {
    const auto after = std::ranges::upper_bound(curve, time_s, {}, &SpeedKey::time_s);
    if (after == curve.begin() || after == curve.end()) {
        return (after == curve.begin() ? curve.front() : curve.back()).speed_m_s;
    }
    const SpeedKey& before = *(after - 1);
    return mix(before.speed_m_s, after->speed_m_s,
               (time_s - before.time_s) / (after->time_s - before.time_s));
}

}  // namespace

std::vector<Placement> steps_of(std::span<const Placement> root) {
    std::vector<Placement> steps;
    for (std::size_t frame = 1; frame < root.size(); ++frame) {
        steps.push_back(relative(root[frame - 1], root[frame]));
    }
    return steps;
}

std::vector<Placement> track_of(std::span<const Placement> steps) {
    std::vector<Placement> root(1);
    for (const Placement& step : steps) {
        root.push_back(root.back() * step);
    }
    return root;
}

void straighten(const Rig& rig, Motion& motion) {
    const BodyTrack body = track_body(rig, motion.poses);
    std::vector<Placement> steps = steps_of(motion.root);
    const auto count = static_cast<float>(steps.size());
    const float turn = (motion.root.back().heading - motion.root.front().heading) / count;
    for (Placement& step : steps) {
        step.heading -= turn;
    }
    std::vector<Placement> root = track_of(steps);
    const Vec2 end = root.back().position;
    const bool travels = length(end) > kDriftOfPace * body.pace_m_s() * motion.duration_s();
    // Turning body and path together, rather than shearing the path, keeps the planted feet still.
    const float drift = travels ? std::remainder(heading_of(end), kPi / 4) : 0;
    for (std::size_t frame = 0; frame < root.size(); ++frame) {
        Vec2& position = root[frame].position;
        position = travels ? rotate(position, -drift) : position - end * (static_cast<float>(frame) / count);
    }
    motion.root = std::move(root);

    const Vec3 pivot = kUp * body.leg_m;
    const Quat upright = axis_angle(kForward, mean_lean(rig, body));
    const Transform move =
        Transform{yaw(-drift), {}} * Transform{upright, at_height(-on_ground(upright * pivot))};
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        move_pose(rig.skeleton, move, motion.poses.frame(frame));
    }
}

void apply_speed_curve(std::vector<SpeedKey> curve, Motion& motion) {
    std::erase_if(curve,
                  [](SpeedKey key) { return !std::isfinite(key.time_s) || !std::isfinite(key.speed_m_s); });
    if (curve.empty()) {
        return;
    }
    for (SpeedKey& key : curve) {
        key.speed_m_s = std::clamp(key.speed_m_s, -kFastestMS, kFastestMS);
    }
    std::ranges::stable_sort(curve, {}, &SpeedKey::time_s);
    const Vec2 usual = heading_direction(travel_of(motion.root, kTickSeconds).direction);
    std::vector<Placement> steps = steps_of(motion.root);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        // A root that barely moves has no direction of its own.
        Vec2& step = steps[index].position;
        const float own = smoothstep(0.05F, 0.2F, length(step) * kTickHz);
        const float direction = heading_of(usual) + own * wrap_angle(heading_of(step) - heading_of(usual));
        const float speed = speed_at(curve, motion.source_time_s(static_cast<float>(index) + 0.5F));
        step = heading_direction(direction) * (speed * kTickSeconds);
    }
    motion.root = track_of(steps);
}

}  // namespace throng::clips
