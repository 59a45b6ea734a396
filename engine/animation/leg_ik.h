#pragma once

#include <vector>

#include "engine/animation/rig.h"

namespace throng {

/// Approaches `room` as `wanted` grows. A knee that straightens in step with the distance would snap.
inline float ease_into(float wanted, float room) {
    return room > 1e-5F ? wanted * room / std::sqrt(square(wanted) + square(room)) : 0;
}

/// Two-bone IK for one leg of a rig, on model poses.
class LegSolver {
public:
    LegSolver(const Rig& rig, const Leg& leg);

    /// Moves the ankle to `target`, or as near as the leg reaches. Bone lengths, the foot's rotation and
    /// the side to which the knee points are kept, and joints that hang on the leg go with it.
    void reach(PoseSpan model, Vec3 target) const;
    /// How far a target must rise for the leg to reach it without snapping straight.
    float shortfall(PoseView model, Vec3 target) const;
    /// Turns the whole leg about its hip, in model axes.
    void turn_leg(PoseSpan model, Quat turn) const;
    /// Turns the foot about its ankle, in model axes.
    void turn_foot(PoseSpan model, Quat turn) const;
    float leg_length() const { return length_; }

private:
    Leg leg_;
    float length_ = 0;
    Vec3 hinge_;  ///< The knee's axis in the thigh's frame.
    std::vector<int> on_thigh_;
    std::vector<int> on_shin_;
    std::vector<int> on_foot_;
};

/// The two points that a foot rests on, in a model pose.
class Sole {
public:
    Sole(const Rig& rig, const Leg& leg);

    Vec3 heel(PoseView model) const { return model[ankle_] * heel_; }
    /// The toe joint, or where one would be.
    Vec3 ball(PoseView model) const {
        return toe_ != kNoJoint ? model[toe_].position : model[ankle_] * ball_;
    }
    /// Of a foot that stands flat.
    float ball_height() const { return ball_height_; }
    /// Of the lower point, above the ground.
    float clearance(PoseView model) const { return std::min(heel(model).y, ball(model).y - ball_height_); }

private:
    int ankle_;
    int toe_;
    Vec3 heel_;  ///< In the ankle's frame.
    Vec3 ball_;
    float ball_height_ = 0;
};

}  // namespace throng
