// Where the parts of a body that matter are, frame by frame.
#pragma once

#include <array>
#include <vector>

#include "engine/analysis/clip/series.h"
#include "engine/animation/clip.h"
#include "engine/animation/rig.h"

namespace throng::clips {

/// Two points of a sole, which are at y = 0 in the reference pose.
struct FootTrack {
    std::array<std::vector<Vec3>, 2> points;  ///< The heel and the ball.

    float height(int frame) const { return std::min(points[0][frame].y, points[1][frame].y); }
};

struct BodyTrack {
    float fps = kTickHz;
    float leg_m = 1;  ///< The unit of every threshold of length.
    /// The rotation is the change from the reference pose.
    std::vector<Transform> pelvis;
    std::vector<float> facing;  ///< Of hips and shoulders together; not wrapped.
    std::vector<FootTrack> feet;
    /// The tracks of a dozen joints that tell one pose from another. A humanoid's are kLandmarkRoles.
    std::vector<std::vector<Vec3>> landmarks;

    int frame_count() const { return static_cast<int>(pelvis.size()); }
    Placement placement(int frame) const { return {on_ground(pelvis[frame].position), facing[frame]}; }
    /// For a humanoid, and one of kLandmarkRoles.
    const std::vector<Vec3>& landmark(Role role) const;
    /// The unit of every threshold of speed. Bodies of all sizes break into a run at about 0.7 of it.
    float pace_m_s() const { return std::sqrt(9.81F * leg_m); }
    /// The frames in which this body does what takes an adult so many seconds.
    int frames_for(float adult_s) const;
};

inline constexpr std::array kLandmarkRoles{
    Role::hips,           Role::head,
    Role::left_upper_arm, Role::right_upper_arm,
    Role::left_lower_arm, Role::right_lower_arm,
    Role::left_hand,      Role::right_hand,
    Role::left_lower_leg, Role::right_lower_leg,
    Role::left_foot,      Role::right_foot,
};

BodyTrack track_body(const Rig& rig, const Clip& clip);

/// The velocity over the ground of whichever point of the sole is the lower.
std::vector<Vec2> sole_velocities(const FootTrack& foot, const BodyTrack& body);

/// The foot's height above its own lowest level, where 1 is about the most at which it can be planted.
std::vector<float> clearances(const FootTrack& foot, const BodyTrack& body);

/// Moves each frame of the track by its own transform.
void move_body(BodyTrack& body, const std::vector<Transform>& moves);

/// Moves a whole local pose.
void move_pose(const Skeleton& skeleton, const Transform& move, PoseSpan local);

}  // namespace throng::clips
