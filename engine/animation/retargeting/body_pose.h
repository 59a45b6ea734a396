// A humanoid's pose with the rig's own conventions taken out: what retargeting carries across.
#pragma once

#include <vector>

#include "engine/animation/muscles.h"
#include "engine/animation/pose_lanes.h"

namespace throng {

/// Eight of them, in lanes.
struct BodyPose {
    /// For each role, the turn from the T-pose in model space. A role with no joint follows its parent.
    std::array<Quats, kRoleCount> turns;
    std::array<Vec3s, kRoleCount> positions;

    Quats& turn(Role role) { return turns[index_of(role)]; }
    const Quats& turn(Role role) const { return turns[index_of(role)]; }
    const Vec3s& position(Role role) const { return positions[index_of(role)]; }
};

/// Reads body poses from a humanoid's model poses.
class BodyReader {
public:
    BodyReader(const Rig& rig, const MuscleLimits& limits);

    void read(PoseLanesView model, BodyPose& body) const;

private:
    struct Reading {
        int joint = kNoJoint;
        int parent = 0;  ///< A role's index.
        Quat from_reference;
    };
    /// A bone that spans several joints points along its chord.
    struct Chord {
        int role;
        int end_joint;
        Vec3 reference;
    };

    void limit(BodyPose& body) const;

    std::array<Reading, kRoleCount> readings_;
    std::vector<Chord> chords_;
    std::vector<JointLimit> limits_;  ///< For each role, or none.
};

}  // namespace throng
