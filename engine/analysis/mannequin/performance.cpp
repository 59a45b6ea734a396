#include "engine/analysis/mannequin/performance.h"

#include <array>
#include <span>

#include "engine/analysis/mannequin/foot_track.h"
#include "engine/analysis/mannequin/proportions.h"
#include "engine/analysis/mannequin/upper_body.h"
#include "engine/animation/leg_ik.h"

namespace throng::mannequin {
namespace {

/// A knee that straightens further than this snaps.
constexpr float kLeastKneeBend = radians(8);
/// The hips' height is planned on a grid of phase, so that it repeats exactly with the strides.
constexpr int kSamplesPerStride = 40;
constexpr int kSmoothingRadius = 7;  ///< Samples.
constexpr float kMargin = 1.5F;      ///< Seconds that are planned beyond each end of a clip.

/// A smooth curve that is nowhere above `limits`: their running minimum, blurred no wider than it.
std::vector<float> smooth_below(const std::vector<float>& limits) {
    const int count = static_cast<int>(limits.size());
    const auto near = [count](int index) { return std::clamp(index, 0, count - 1); };
    std::vector<float> least = limits;
    for (int index = 0; index < count; ++index) {
        for (int offset = -kSmoothingRadius; offset <= kSmoothingRadius; ++offset) {
            least[index] = std::min(least[index], limits[near(index + offset)]);
        }
    }
    std::vector<float> smooth(count, 0);
    for (int index = 0; index < count; ++index) {
        for (int offset = 1 - kSmoothingRadius; offset < kSmoothingRadius; ++offset) {
            const auto weight = static_cast<float>(kSmoothingRadius - std::abs(offset));
            smooth[index] += least[near(index + offset)] * weight / square(kSmoothingRadius);
        }
    }
    return smooth;
}

float quadratic_spline(std::span<const float> values, float at) {
    const int index = static_cast<int>(std::lround(at));
    const float offset = at - static_cast<float>(index);
    return values[index - 1] * square(0.5F - offset) / 2 + values[index] * (0.75F - square(offset)) +
           values[index + 1] * square(0.5F + offset) / 2;
}

class Performer {
public:
    Performer(const Rig& rig, const Gait& gait, Interval planned)
        : rig_(rig),
          gait_(gait),
          feet_{FootTrack(gait, 0, planned), FootTrack(gait, 1, planned)},
          solvers_{LegSolver(rig, rig.legs[0]), LegSolver(rig, rig.legs[1])},
          first_phase_(std::round(gait.phase(planned.start_s) * 2) / 2) {
        std::vector<float> limits(
            static_cast<std::size_t>((gait.phase(planned.end_s) - first_phase_) * kSamplesPerStride));
        for (std::size_t index = 0; index < limits.size(); ++index) {
            limits[index] =
                highest_hips(gait.time_at(first_phase_ + static_cast<float>(index) / kSamplesPerStride));
        }
        heights_ = smooth_below(limits);
    }

    void pose(float time_s, PoseSpan local) const {
        const Skeleton& skeleton = rig_.skeleton;
        const Carriage carriage = carriage_at(gait_, time_s);
        std::ranges::copy(skeleton.rest, local.begin());
        Transform& hips = local[rig_.pelvis];
        hips = pelvis_of(carriage);
        hips.position.y +=
            quadratic_spline(heights_, (gait_.phase(time_s) - first_phase_) * kSamplesPerStride);
        pose_upper_body(carriage, local);
        for (int side = 0; side < 2; ++side) {
            pose_leg(side, feet_[side].at(time_s), carriage.root.heading, local);
        }
    }

    /// Cut to `time`, and counted from its start.
    std::vector<Interval> stances(int side, Interval time) const {
        std::vector<Interval> found;
        for (const Footstep& step : feet_[side].steps()) {
            const Interval cut{std::max(step.time.start_s, time.start_s) - time.start_s,
                               std::min(step.time.end_s, time.end_s) - time.start_s};
            if (cut.duration_s() > 1e-3F) {
                found.push_back(cut);
            }
        }
        return found;
    }

private:
    /// The most that can be added to the height of `pelvis_of` with both feet within reach.
    float highest_hips(float time_s) const {
        const Carriage carriage = carriage_at(gait_, time_s);
        const Transform pelvis = pelvis_of(carriage);
        float highest = rig_.skeleton.rest[rig_.pelvis].position.y;
        for (int side = 0; side < 2; ++side) {
            const FootPose foot = feet_[side].at(time_s);
            // The faster a leg moves, the further from straight it must stay: in a run, and pushing off.
            const float haste = std::max(carriage.running, smoothstep(0.2F, 0.7F, foot.pitch));
            const float reach = rig_.leg_length_m * std::cos(kLeastKneeBend * (1 + haste) / 2);
            const Vec3 leg = foot.ankle - pelvis * rig_.skeleton.rest[rig_.legs[side].hip].position;
            const float drop = std::sqrt(std::max(square(reach) - square(leg.x) - square(leg.z), 0.0F));
            highest = std::min(highest, leg.y + drop);
        }
        return highest;
    }

    void pose_leg(int side, const FootPose& foot, float heading, PoseSpan local) const {
        const Leg& leg = rig_.legs[side];
        const Quat from_hips = inverse(local[rig_.pelvis].rotation);
        // The knee points between the body's facing and the foot's.
        local[leg.hip].rotation = from_hips * yaw(mix(heading, foot.heading, 0.7F));
        std::array<Transform, kRoleCount> model;
        local_to_model(rig_.skeleton, local, model);
        solvers_[side].reach(model, foot.ankle);
        const Quat thigh = model[leg.hip].rotation;
        const Quat shin = model[leg.knee].rotation;
        local[leg.hip].rotation = normalized(from_hips * thigh);
        local[leg.knee].rotation = normalized(inverse(thigh) * shin);
        local[leg.ankle].rotation =
            normalized(inverse(shin) * yaw(foot.heading) * axis_angle(kLeft, foot.pitch));
        local[leg.toe].rotation = axis_angle(kLeft, foot.toe_pitch - foot.pitch);
    }

    Rig rig_;
    Gait gait_;
    std::array<FootTrack, 2> feet_;
    std::array<LegSolver, 2> solvers_;
    float first_phase_;
    std::vector<float> heights_;
};

Travel travel_of(const Gait& gait, Interval time) {
    constexpr int kSamples = 100;
    Vec2 velocity;
    float speed = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Vec2 now =
            gait.velocity(mix(time.start_s, time.end_s, (static_cast<float>(sample) + 0.5F) / kSamples));
        velocity += now;
        speed += length(now);
    }
    const float turn = gait.root(time.end_s).heading - gait.root(time.start_s).heading;
    return {speed / kSamples, turn / time.duration_s(), speed > 0 ? heading_of(velocity) : 0};
}

}  // namespace

GeneratedClip perform(const Manoeuvre& manoeuvre, Interval time, float fps) {
    const Gait gait(manoeuvre);
    const Rig rig = mannequin_rig();
    const Performer performer(rig, gait, {time.start_s - kMargin, time.end_s + kMargin});

    const float exact_steps = time.duration_s() * fps;
    const float steps = std::max(std::round(exact_steps), 1.0F);
    Clip clip;
    clip.fps = std::abs(steps - exact_steps) < 0.01F ? fps : steps / time.duration_s();
    clip.joint_count = kRoleCount;
    clip.keys.resize((static_cast<std::size_t>(steps) + 1) * kRoleCount);
    const Transform to_origin = inverse(to_transform(gait.root(time.start_s)));
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        const PoseSpan local = clip.frame(frame);
        performer.pose(time.start_s + static_cast<float>(frame) / clip.fps, local);
        local[rig.pelvis] = to_origin * local[rig.pelvis];
    }
    return {std::move(clip), {performer.stances(0, time), performer.stances(1, time)}, travel_of(gait, time)};
}

}  // namespace throng::mannequin
