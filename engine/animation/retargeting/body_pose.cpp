#include "engine/animation/retargeting/body_pose.h"

#include "engine/animation/retargeting/body_tree.h"
#include "engine/core/lane_math.h"

namespace throng {
namespace {

using enum Role;

/// Whether a role's bone is just the way to the next role, rather than a block with several on it.
bool is_link(Role role, Role next) {
    if (role == neck || role == spine || role == chest) {
        return next == head ? role == neck : next <= upper_chest;
    }
    return role > head && next != left_toes && next != right_toes;
}

}  // namespace

BodyReader::BodyReader(const Rig& rig, const MuscleLimits& limits) {
    const HumanoidMap map = rig.humanoid.value_or(HumanoidMap{});
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    for (int index = 0; index < kRoleCount; ++index) {
        const Role role = role_at(index);
        const int joint = map[role];
        readings_[index] = {joint, index_of(role_info(role).parent.value_or(hips)),
                            joint == kNoJoint ? Quat{} : inverse(reference[joint].rotation)};
        const std::optional<Role> above = mapped_parent(map, role);
        if (joint != kNoJoint && above && is_link(*above, role) &&
            rig.skeleton.parents[joint] != map[*above]) {
            chords_.push_back(
                {index_of(*above), joint, reference[joint].position - reference[map[*above]].position});
        }
        if (!limits.empty()) {
            limits_.emplace_back(role, limits);
        }
    }
}

void BodyReader::read(PoseLanesView model, BodyPose& body) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (int index = 0; index < kRoleCount; ++index) {
            const Reading& reading = readings_[index];
            if (reading.joint == kNoJoint) {
                body.turns[index] = body.turns[reading.parent];
                body.positions[index] = body.positions[reading.parent];
                continue;
            }
            const Transforms& joint = model[reading.joint];
            body.turns[index] = reading.from_reference == Quat()
                                    ? joint.rotation
                                    : joint.rotation * Quats(reading.from_reference);
            body.positions[index] = joint.position;
        }
        for (const Chord& chord : chords_) {
            Quats& turn = body.turns[chord.role];
            const Vec3s now = model[chord.end_joint].position - body.positions[chord.role];
            turn = rotation_between(turn * Vec3s(chord.reference), now) * turn;
        }
        if (readings_[index_of(neck)].joint == kNoJoint) {
            body.turn(neck) = mix(body.turn(upper_chest), body.turn(head), 0.5F);
        }
    });
    if (!limits_.empty()) {
        limit(body);
    }
}

void BodyReader::limit(BodyPose& body) const {
    const BodyPose free = body;
    for (int index = 1; index < kRoleCount; ++index) {
        const int parent = readings_[index].parent;
        const Quats back = inverse(free.turns[parent]);
        Quats turn = back * free.turns[index];
        for (int lane = 0; lane < kLaneCount && !limits_[index].is_free(); ++lane) {
            turn.set(lane, limits_[index].clamp(turn[lane]));
        }
        body.turns[index] = body.turns[parent] * turn;
        body.positions[index] =
            body.positions[parent] +
            body.turns[parent] * (back * (free.positions[index] - free.positions[parent]));
    }
}

}  // namespace throng
