// Smooths a jump between motions: the difference at the jump, with its rate of change, is added to the
// new motion and dies away. Only one motion is sampled afterwards.
//
// All of a pose's differences die away by the same spring, so they are kept as they were at the jump, and
// only the shares of them that are left change from tick to tick.
#pragma once

#include <array>
#include <vector>

#include "engine/animation/pose_lanes.h"

namespace throng {

/// The difference at one joint, when it last jumped.
struct JointOffset {
    Vec3 rotation;  ///< Modified Rodrigues parameters, which need no trigonometry.
    Vec3 rotation_rate;
    Vec3 position;
    Vec3 position_rate;
};

/// What was added to the last pose: so much of each offset, and so much of its rate. Both are 0 at rest.
struct OffsetShares {
    float of_offset = 0;
    float of_rate = 0;
};

/// For eight agents, each in its own lane.
class Inertialiser {
public:
    explicit Inertialiser(const Rig& rig);

    /// Whether a pose was made since the lane was reset. Until then it must not jump.
    bool has_shown(int lane) const { return clock_.poses_shown[lane] > 0; }
    /// For the lanes that jump, sets the offsets with which the new motion carries on as the shown pose was
    /// moving. `before` is the new motion's pose of a tick ago.
    void absorb_jumps(const LaneMask& jumps, const Floats& half_life_s, PoseLanesView before,
                      PoseLanesView now);
    /// Adds what is left of the offsets, and remembers the result. Call it on every tick.
    void apply(const Floats& half_life_s, PoseLanes local);

    void reset(int lane);
    /// Takes over an agent from another with as many joints.
    void adopt(const Inertialiser& from, int from_lane, int lane);
    /// Changes a sliding joint in the poses that were shown, as if it had been moved all along.
    void move_shown(int lane, int joint, const Transform& move);
    /// One of so many parts of the memory that the next tick needs.
    void prefetch(int part, int parts) const;

    JointOffset offset(int lane, int joint) const;
    OffsetShares shares(int lane) const { return {clock_.shown_offset[lane], clock_.shown_rate[lane]}; }
    /// Of the last local pose. A joint that does not slide has no position here.
    Transform shown(int lane, int joint) const;
    int joints() const { return static_cast<int>(turns_.size()); }
    int sliding_joints() const { return static_cast<int>(slides_.size()); }

private:
    struct Difference {
        Vec3s offset;
        Vec3s rate;
    };
    struct Shown {
        std::vector<Quats> rotations;
        std::vector<Vec3s> positions;
    };
    /// Two springs, of which one starts with an offset of 1 and the other with a rate of 1.
    struct Clock {
        std::array<Floats, 2> values;
        std::array<Floats, 2> rates;
        Floats shown_offset;
        Floats shown_rate;
        Floats ticks_left;
        Floats poses_shown;  ///< Counts up to 2.
    };

    void add_offsets(PoseLanes local) const;
    void advance(const Floats& half_life_s);

    Clock clock_{};
    std::vector<Difference> turns_;
    std::vector<Difference> slides_;
    std::array<Shown, 2> shown_;  ///< They take turns at being the newer.
    int newer_ = 0;
    bool knows_knees_;  ///< Only on a standard rig is a knee's axis known.
};

}  // namespace throng
