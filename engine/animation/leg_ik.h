#pragma once

#include <vector>

#include "engine/animation/pose_lanes.h"

namespace throng {

/// Two-bone IK for one leg of a rig, on model poses: one at a time, or eight in lanes.
class LegSolver {
public:
    LegSolver(const Rig& rig, const Leg& leg);

    /// Moves the ankle to `target`, or as near as the leg reaches. Bone lengths, the foot's rotation and
    /// the side to which the knee points are kept, and joints that hang on the leg go with it.
    void reach(PoseSpan model, Vec3 target) const;
    void reach(PoseLanes model, const Vec3s& target) const;
    /// How far a target must rise for the leg to reach it without snapping straight.
    float shortfall(PoseView model, Vec3 target) const;
    Floats shortfall(PoseLanesView model, const Vec3s& target) const;
    /// The target, risen by its shortfall, and drawn in where that is not enough.
    Vec3s reachable(PoseLanesView model, const Vec3s& target) const;
    /// Turns the whole leg about its hip, in model axes.
    void turn_leg(PoseLanes model, const Quats& turn) const;
    /// Turns the foot about its ankle, in model axes.
    void turn_foot(PoseSpan model, Quat turn) const;
    void turn_foot(PoseLanes model, const Quats& turn) const;
    /// The same, but the toes keep their rotation, so that they stay flat as the heel rises.
    void bend_foot(PoseLanes model, const Quats& turn) const;
    /// The joints that it moves.
    std::vector<int> joints() const;
    float leg_length() const { return length_; }

private:
    template <typename Joint, typename Vector>
    void reach_in(std::span<Joint> model, const Vector& target) const;
    template <typename Joint, typename Vector>
    auto shortfall_in(std::span<const Joint> model, const Vector& target) const;
    template <typename Joint, typename Number>
    Number allowed_span(std::span<const Joint> model, const Number& wanted) const;

    Leg leg_;
    bool has_bones_ = false;
    float length_ = 0;
    Vec3 hinge_;  ///< The knee's axis in the thigh's frame.
    std::vector<int> on_thigh_;
    std::vector<int> on_shin_;
    std::vector<int> on_foot_;
    std::vector<int> on_toes_;  ///< Of those, the toe joint and what it carries.
};

/// The two points that a foot rests on, in a model pose.
class Sole {
public:
    Sole(const Rig& rig, const Leg& leg);

    Vec3 heel(PoseView model) const { return model[ankle_] * heel_; }
    Vec3s heel(PoseLanesView model) const;
    /// The toe joint, or where one would be.
    Vec3 ball(PoseView model) const {
        return toe_ != kNoJoint ? model[toe_].position : model[ankle_] * ball_;
    }
    Vec3s ball(PoseLanesView model) const;
    /// The axis about which the foot rolls from heel to ball: its left.
    Vec3s across(PoseLanesView model) const;
    /// Of a foot that stands flat.
    float ball_height() const { return ball_height_; }
    /// Of the lower point, above the ground.
    float clearance(PoseView model) const { return std::min(heel(model).y, ball(model).y - ball_height_); }

private:
    int ankle_;
    int toe_;
    Vec3 heel_;  ///< In the ankle's frame.
    Vec3 ball_;
    Vec3 across_;
    float ball_height_ = 0;
};

}  // namespace throng
