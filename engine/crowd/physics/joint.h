// A joint between two rigid bodies. Each body carries a frame, and the joint rules how the body's frame
// may move as seen from the base's: along that frame's three axes, and about them.
#pragma once

#include <array>
#include <optional>

#include "engine/core/id.h"
#include "engine/core/math.h"

namespace throng {

enum class Freedom { locked, limited, free };

/// Units are newtons and metres for a slide, and newton metres and radians for a turn.
struct LimitResponse {
    float spring = 0;  ///< Pulls back from beyond the limit; 0 for a hard stop.
    float damper = 0;
    float bounce = 0;  ///< The share of its speed with which it leaves a hard stop.
    /// A hard stop is looked out for from this near. What comes faster overshoots it for a moment.
    float contact_distance = 0;
    bool operator==(const LimitResponse&) const = default;
};

/// Gives spring * (target - position) + damper * (speed - velocity). With both at 0 it is off.
struct JointDrive {
    float spring = 0;
    float damper = 0;
    float most_force = 0;  ///< 0 for no bound.

    bool is_on() const { return spring > 0 || damper > 0; }
    bool operator==(const JointDrive&) const = default;
};

/// One of the six motions.
struct JointMotion {
    Freedom freedom = Freedom::locked;
    float low = 0;
    float high = 0;
    LimitResponse response;
    JointDrive drive;
    bool operator==(const JointMotion&) const = default;
};

/// What the drives aim for, in the base's frame.
struct JointTarget {
    Transform place;
    Vec3 velocity;
    Vec3 spin;  ///< Radians a second.
    bool operator==(const JointTarget&) const = default;
};

/// A spring along the line between the two frames.
struct JointSpring {
    float rest_length = 0;
    float spring = 0;
    float damper = 0;
    bool only_pulls = false;
    bool operator==(const JointSpring&) const = default;
};

/// A body that the solver leaves further than this outside a lock or a hard limit is put back by force.
struct JointProjection {
    float distance = 0;
    float angle = 0;
    bool operator==(const JointProjection&) const = default;
};

/// As it stands, it holds the two frames together.
struct JointSettings {
    Transform body_frame;  ///< In the body's space.
    Transform base_frame;  ///< In the base's space, or the world's where there is no base.
    std::array<JointMotion, 3> slides;
    /// A turn is a twist about X and then a swing, whose rotation vector gives Y and Z. Where only one
    /// turn is not locked, that one is the twist, so a hinge can go all the way round.
    std::array<JointMotion, 3> turns;
    JointDrive slerp;  ///< Turns the shortest way to the target. If it is on, the turns' own drives are not.
    JointTarget target;
    std::optional<JointSpring> spring;
    std::optional<JointProjection> projection;
    float break_force = 0;   ///< Newtons; 0 for never.
    float break_torque = 0;  ///< Newton metres about the anchor; 0 for never.
    bool bodies_collide = false;
    bool operator==(const JointSettings&) const = default;
};

inline constexpr std::array kJointAxes{kLeft, kUp, kForward};

/// X, unless just one other turn is not locked.
inline int twist_axis_of(const JointSettings& joint) {
    const auto moves = [&](int axis) { return joint.turns[axis].freedom != Freedom::locked; };
    if (moves(0) || moves(1) == moves(2)) {
        return 0;
    }
    return moves(1) ? 1 : 2;
}

/// A joint of a scene. Its frames are relative to the props' origins, in metres.
struct PropJoint {
    Id id;
    Id body;
    Id base;  ///< None for the world.
    JointSettings settings;
    bool operator==(const PropJoint&) const = default;
};

}  // namespace throng
