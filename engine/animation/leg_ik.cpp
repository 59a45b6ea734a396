#include "engine/animation/leg_ik.h"

#include "engine/animation/easing.h"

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

constexpr float kShortestBone = 1e-6F;  ///< Metres.

/// Turns joints about `from`, then carries them from there to `to`. Neither may be part of the pose.
template <typename Joint, typename Turn, typename Vector>
THRONG_INLINE void carry(std::span<Joint> model, const std::vector<int>& joints, const Turn& turn,
                         const Vector& from, const Vector& to) {
    for (const int joint : joints) {
        model[joint] = {turn * model[joint].rotation, turn * (model[joint].position - from) + to};
    }
}

}  // namespace

LegSolver::LegSolver(const Rig& rig, const Leg& leg) : leg_(leg) {
    const Skeleton& skeleton = rig.skeleton;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (leg.toe != kNoJoint && skeleton.descends_from(joint, leg.toe)) {
            on_foot_.push_back(joint);
            on_toes_.push_back(joint);
        } else if (skeleton.descends_from(joint, leg.ankle)) {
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
    has_bones_ = std::min(length(thigh), length(shin)) >= kShortestBone;
    const bool bends_backwards = !rig.humanoid && cross(thigh, shin).x < 0;
    hinge_ = inverse(reference[leg.hip].rotation) * (bends_backwards ? -kLeft : kLeft);
}

template <typename Joint, typename Vector>
THRONG_INLINE void LegSolver::reach_in(std::span<Joint> model, const Vector& target) const {
    using Number = decltype(Vector::x);
    if (!has_bones_) {
        return;
    }
    const Vector hip = model[leg_.hip].position;
    const Vector knee = model[leg_.knee].position;
    const Vector ankle = model[leg_.ankle].position;
    const Vector thigh = knee - hip;
    const Vector shin = ankle - knee;
    const Number upper = greater(length(thigh), kShortestBone);
    const Number lower = length(shin);
    const Vector old_line = normalized(ankle - hip, -kUp);
    const Vector line = normalized(target - hip, old_line);
    const Number folded = greater(upper - lower, lower - upper) + 1e-3F * upper;
    const Number span = lesser(greater(distance(target, hip), folded), upper + lower);

    const Number along = (square(upper) - square(lower) + square(span)) / (2 * span);
    const Number across = square_root(greater(square(upper) - square(along), 0.0F));

    // A straight leg has no plane of its own, so the bend that is added to it goes the hinge's way.
    const Vector old_bulge = thigh - old_line * dot(thigh, old_line);
    const Vector hinge_bulge = cross(old_line, model[leg_.hip].rotation * Vector(hinge_));
    const Number straightness = 1 - smoothstep(0.1F, 0.3F, length(old_bulge) / upper);
    const Number added = greater(across - length(old_bulge), 0.0F) * straightness;
    const Vector bulge = normalized(old_bulge + hinge_bulge * (2 * added), kForward);

    const auto swing = rotation_between(old_line, line);
    const Vector new_knee = hip + line * along + swing * bulge * across;
    const Vector new_ankle = hip + line * span;

    const auto thigh_turn = rotation_between(swing * thigh, new_knee - hip) * swing;
    const auto shin_turn = rotation_between(swing * shin, new_ankle - new_knee) * swing;
    carry(model, on_thigh_, thigh_turn, hip, hip);
    carry(model, on_shin_, shin_turn, knee, new_knee);
    for (const int joint : on_foot_) {
        model[joint].position += new_ankle - ankle;
    }
}

template <typename Joint, typename Number>
THRONG_INLINE Number LegSolver::allowed_span(std::span<const Joint> model, const Number& wanted) const {
    // Even a leg that is animated straight is eased, or the least change of span would flick its knee.
    const Number animated =
        lesser(distance(model[leg_.hip].position, model[leg_.ankle].position), kEasyReach * length_);
    return lesser(wanted, animated) +
           ease_into(greater(wanted - animated, 0.0F), kLongestReach * length_ - animated);
}

template <typename Joint, typename Vector>
THRONG_INLINE auto LegSolver::shortfall_in(std::span<const Joint> model, const Vector& target) const {
    const Vector leg = target - model[leg_.hip].position;
    const auto wanted = greater(length(leg), kShortestBone);
    return (wanted - allowed_span(model, wanted)) / greater(-leg.y / wanted, 0.5F);
}

void LegSolver::reach(PoseSpan model, Vec3 target) const {
    reach_in(model, target);
}

void LegSolver::reach(PoseLanes model, const Vec3s& target) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA { reach_in(model, Vec3s(target)); });
}

float LegSolver::shortfall(PoseView model, Vec3 target) const {
    return shortfall_in(model, target);
}

Floats LegSolver::shortfall(PoseLanesView model, const Vec3s& target) const {
    return from_lanes<Floats>([&]() THRONG_INLINE_LAMBDA { return shortfall_in(model, target); });
}

Vec3s LegSolver::reachable(PoseLanesView model, const Vec3s& target) const {
    return from_lanes<Vec3s>([&]() THRONG_INLINE_LAMBDA {
        const Vec3s& hip = model[leg_.hip].position;
        Vec3s leg = target - hip;
        const Floats span = allowed_span(model, length(leg));
        leg.y += shortfall_in(model, target);
        return hip + normalized(leg, -kUp) * span;
    });
}

void LegSolver::turn_leg(PoseLanes model, const Quats& turn) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Vec3s hip = model[leg_.hip].position;
        for (const std::vector<int>* joints : {&on_thigh_, &on_shin_, &on_foot_}) {
            carry(model, *joints, turn, hip, hip);
        }
    });
}

void LegSolver::turn_foot(PoseSpan model, Quat turn) const {
    const Vec3 ankle = model[leg_.ankle].position;
    carry(model, on_foot_, turn, ankle, ankle);
}

void LegSolver::turn_foot(PoseLanes model, const Quats& turn) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Vec3s ankle = model[leg_.ankle].position;
        carry(model, on_foot_, turn, ankle, ankle);
    });
}

void LegSolver::bend_foot(PoseLanes model, const Quats& turn) const {
    turn_foot(model, turn);
    if (!on_toes_.empty()) {
        in_lanes([&]() THRONG_INLINE_LAMBDA {
            const Vec3s toe = model[leg_.toe].position;
            carry(model, on_toes_, inverse(turn), toe, toe);
        });
    }
}

std::vector<int> LegSolver::joints() const {
    std::vector<int> all = on_thigh_;
    all.insert(all.end(), on_shin_.begin(), on_shin_.end());
    all.insert(all.end(), on_foot_.begin(), on_foot_.end());
    return all;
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
    across_ = inverse(ankle.rotation) * kLeft;
    ball_height_ = front.y;
}

Vec3s Sole::heel(PoseLanesView model) const {
    return from_lanes<Vec3s>([&]() THRONG_INLINE_LAMBDA { return model[ankle_] * Vec3s(heel_); });
}

Vec3s Sole::across(PoseLanesView model) const {
    return from_lanes<Vec3s>([&]() THRONG_INLINE_LAMBDA { return model[ankle_].rotation * Vec3s(across_); });
}

Vec3s Sole::ball(PoseLanesView model) const {
    return from_lanes<Vec3s>([&]() THRONG_INLINE_LAMBDA {
        return toe_ != kNoJoint ? model[toe_].position : model[ankle_] * Vec3s(ball_);
    });
}

}  // namespace throng
