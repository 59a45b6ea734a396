#include "engine/animation/leg_ik.h"

namespace throng {
namespace {

// Shares of the leg.
constexpr float kHeelBehindAnkle = 0.04F;
constexpr float kBallBeforeAnkle = 0.15F;
constexpr float kLongestReach = 0.995F;

float length_of(const Leg& leg, PoseView model) {
    const Vec3 knee = model[leg.knee].position;
    return distance(model[leg.hip].position, knee) + distance(knee, model[leg.ankle].position);
}

constexpr float kEasyReach = 0.988F;

/// Turns joints about `from`, then carries them from there to `to`.
void carry(PoseSpan model, const std::vector<int>& joints, Quat turn, Vec3 from, Vec3 to) {
    for (const int joint : joints) {
        model[joint] = {turn * model[joint].rotation, turn * (model[joint].position - from) + to};
    }
}

}  // namespace

LegSolver::LegSolver(const Rig& rig, const Leg& leg) : leg_(leg) {
    const Skeleton& skeleton = rig.skeleton;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (skeleton.descends_from(joint, leg.ankle) ||
            (leg.toe != kNoJoint && skeleton.descends_from(joint, leg.toe))) {
            on_foot_.push_back(joint);
        } else if (skeleton.descends_from(joint, leg.knee)) {
            on_shin_.push_back(joint);
        } else if (skeleton.descends_from(joint, leg.hip)) {
            on_thigh_.push_back(joint);
        }
    }
    const Pose reference = model_pose(skeleton, rig.reference_pose);
    const Vec3 thigh = reference[leg.knee].position - reference[leg.hip].position;
    const Vec3 shin = reference[leg.ankle].position - reference[leg.knee].position;
    length_ = length_of(leg, reference);
    const bool bends_backwards = !rig.humanoid && cross(thigh, shin).x < 0;
    hinge_ = inverse(reference[leg.hip].rotation) * (bends_backwards ? -kLeft : kLeft);
}

void LegSolver::reach(PoseSpan model, Vec3 target) const {
    const Vec3 hip = model[leg_.hip].position;
    const Vec3 knee = model[leg_.knee].position;
    const Vec3 ankle = model[leg_.ankle].position;
    const Vec3 thigh = knee - hip;
    const Vec3 shin = ankle - knee;
    const float upper = length(thigh);
    const float lower = length(shin);
    if (upper < 1e-6F || lower < 1e-6F) {
        return;
    }
    const Vec3 old_line = normalized(ankle - hip, -kUp);
    const Vec3 line = normalized(target - hip, old_line);
    const float span =
        std::clamp(distance(target, hip), std::abs(upper - lower) + 1e-3F * upper, upper + lower);

    const float along = (square(upper) - square(lower) + square(span)) / (2 * span);
    const float across = std::sqrt(std::max(square(upper) - square(along), 0.0F));

    // A straight leg has no plane of its own, so the bend that is added to it goes the hinge's way.
    const Vec3 old_bulge = thigh - old_line * dot(thigh, old_line);
    const Vec3 hinge_bulge = cross(old_line, model[leg_.hip].rotation * hinge_);
    const float straightness = 1 - smoothstep(0.1F, 0.3F, length(old_bulge) / upper);
    const float added = std::max(across - length(old_bulge), 0.0F) * straightness;
    const Vec3 bulge = normalized(old_bulge + hinge_bulge * (2 * added), kForward);

    const Quat swing = rotation_between(old_line, line);
    const Vec3 new_knee = hip + line * along + swing * bulge * across;
    const Vec3 new_ankle = hip + line * span;

    carry(model, on_thigh_, rotation_between(swing * thigh, new_knee - hip) * swing, hip, hip);
    carry(model, on_shin_, rotation_between(swing * shin, new_ankle - new_knee) * swing, knee, new_knee);
    for (const int joint : on_foot_) {
        model[joint].position += new_ankle - ankle;
    }
}

float LegSolver::shortfall(PoseView model, Vec3 target) const {
    const Vec3 hip = model[leg_.hip].position;
    // Even a leg that is animated straight is eased, or the least change of span would flick its knee.
    const float animated = std::min(distance(hip, model[leg_.ankle].position), kEasyReach * length_);
    const float wanted = distance(hip, target);
    if (wanted <= animated) {
        return 0;
    }
    const float allowed = animated + ease_into(wanted - animated, kLongestReach * length_ - animated);
    const float steepness = std::max((hip.y - target.y) / wanted, 0.5F);
    return (wanted - allowed) / steepness;
}

void LegSolver::turn_leg(PoseSpan model, Quat turn) const {
    const Vec3 hip = model[leg_.hip].position;
    for (const std::vector<int>* joints : {&on_thigh_, &on_shin_, &on_foot_}) {
        carry(model, *joints, turn, hip, hip);
    }
}

void LegSolver::turn_foot(PoseSpan model, Quat turn) const {
    carry(model, on_foot_, turn, model[leg_.ankle].position, model[leg_.ankle].position);
}

Sole::Sole(const Rig& rig, const Leg& leg) : ankle_(leg.ankle), toe_(leg.toe) {
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    const Transform& ankle = reference[leg.ankle];
    const float leg_length = length_of(leg, reference);
    const Vec3 under_ankle = at_height(on_ground(ankle.position));
    const Vec3 front = leg.toe != kNoJoint ? reference[leg.toe].position
                                           : under_ankle + kForward * (kBallBeforeAnkle * leg_length);
    heel_ = inverse(ankle) * (under_ankle - kForward * (kHeelBehindAnkle * leg_length));
    ball_ = inverse(ankle) * front;
    ball_height_ = front.y;
}

}  // namespace throng
