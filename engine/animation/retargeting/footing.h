#pragma once

#include <array>
#include <vector>

#include "engine/animation/leg_ik.h"
#include "engine/animation/retargeting/body_pose.h"

namespace throng {

/// From the ankle to the ball of the foot in the T-pose: to the toes' joint, or to where it would be.
Vec3 ankle_to_ball(const Rig& rig, PoseView reference, int side);

/// Puts a target's hips and feet where the source's are, scaled by leg length, so that whatever part of
/// a foot is at rest on the ground in the source is so in the target.
class Footing {
public:
    /// `scale` is for heights, and `stride` for distances over the ground.
    Footing(const Rig& source, const Rig& target, float scale, float stride);

    struct Stance {
        Vec3s shift;  ///< Of the whole body.
        std::array<Vec3s, 2> ankles;
    };

    /// Bends toes up where the target's would reach into the ground.
    void lift_toes(BodyPose& body) const;
    /// For a target whose joints are turned, wherever it stands.
    void find_stance(const BodyPose& body, PoseLanesView model, Stance& stance) const;
    /// For a target that has been shifted.
    void plant(const Stance& stance, PoseLanes model) const;

private:
    /// Lengths are the target's, and "extra" is what it has beyond the scaled source.
    struct Side {
        int hip = kNoJoint;
        float length = 0;
        float source_length = 0;
        float source_ankle_height = 0;
        Vec3 source_foot;
        Vec3 foot;
        Vec3 extra_foot;
        float extra_height = 0;
        float extra_width = 0;
    };

    Vec3s scaled(const Vec3s& point) const;
    Vec3s ankle_target(const BodyPose& body, int side) const;
    Floats reach(const BodyPose& body, int side, const Floats& wanted) const;
    /// How far the source's ball is above where it lies in the T-pose.
    Floats ball_height(const BodyPose& body, int side) const;
    Floats groundedness(const BodyPose& body, int side) const;

    float scale_;
    float stride_;
    std::array<Side, 2> sides_;
    std::vector<LegSolver> solvers_;
};

}  // namespace throng
