#include "engine/crowd/physics/recovery_steps.h"

#include "engine/crowd/physics/limb_poses.h"

namespace throng {
namespace {

// Lengths are shares of the leg's.
constexpr float kStepTolerance = 0.04F;
constexpr float kStepHeight = 0.1F;
constexpr float kUsualLegLength = 0.85F;  ///< Metres. Shorter legs step faster.
constexpr float kSlowStepSeconds = 0.32F;
constexpr float kQuickStepSeconds = 0.17F;

}  // namespace

RecoverySteps::RecoverySteps(const FootPlaces& feet, const FootPlaces& homes, float leg_length)
    : feet_(feet), leg_length_(leg_length) {
    const int higher = feet[0].position.y > feet[1].position.y ? 0 : 1;
    if (feet[higher].position.y > homes[higher].position.y + kStepTolerance * leg_length) {
        lift(higher, leg_length * 3);
    }
}

void RecoverySteps::lift(int foot, float speed) {
    moving_ = last_ = foot;
    from_ = feet_[foot];
    progress_ = 0;
    duration_s_ = mix(kSlowStepSeconds, kQuickStepSeconds, saturate(speed / (2 * leg_length_))) *
                  std::sqrt(leg_length_ / kUsualLegLength);
}

void RecoverySteps::advance(const FootPlaces& homes, Vec2 velocity) {
    if (moving_ < 0 || progress_ == 1) {
        moving_ = -1;
        const auto astray = [&](int foot) {
            return distance(feet_[foot].position,
                            homes[foot].position + at_height(velocity) * kQuickStepSeconds) +
                   0.1F * leg_length_ * angle_between(feet_[foot].rotation, homes[foot].rotation);
        };
        // The first step is by the foot on the side that it is pushed to, so that its legs do not cross.
        const int leading = dot(on_ground(homes[0].position - homes[1].position), velocity) > 0 ? 0 : 1;
        const int next = last_ < 0 ? leading : 1 - last_;
        for (const int foot : {next, 1 - next}) {
            if (moving_ < 0 && astray(foot) > kStepTolerance * leg_length_) {
                lift(foot, length(velocity));
            }
        }
    }
    if (moving_ < 0) {
        return;
    }
    progress_ = std::min(progress_ + kTickSeconds / duration_s_, 1.0F);
    // It lands as far ahead of its home as it will be behind it when it next lifts.
    Transform to = homes[moving_];
    to.position += at_height(velocity) * ((1.4F - progress_) * duration_s_);
    feet_[moving_] = mix(from_, to, smoothstep(0, 1, progress_));
    const float stride = distance(from_.position, to.position);
    feet_[moving_].position.y +=
        std::min(kStepHeight * leg_length_, 0.35F * stride) * std::sin(kPi * progress_);
}

void plant_feet(const RagdollPlan& plan, const FootPlaces& feet, float scale, PoseSpan pose) {
    // The solvers know the legs at the character's own size.
    const Vec3 origin = pose[plan.limbs[0].joint].position;
    for (Transform& joint : pose) {
        joint.position = (joint.position - origin) / scale;
    }
    const auto target = [&](int side) { return (feet[side].position - origin) / scale; };
    const float drop =
        std::max(plan.legs[0].shortfall(pose, target(0)), plan.legs[1].shortfall(pose, target(1)));
    shift_pose(kUp * -std::clamp(drop, 0.0F, 0.2F * plan.legs[0].leg_length()), pose);
    for (const int side : {kLeftFoot, kRightFoot}) {
        plan.legs[side].reach(pose, target(side));
        plan.legs[side].turn_foot(pose, feet[side].rotation * inverse(pose[plan.ankles[side]].rotation));
    }
    for (Transform& joint : pose) {
        joint.position = joint.position * scale + origin;
    }
}

}  // namespace throng
