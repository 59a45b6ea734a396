#include "engine/compute/poses/body_tables.h"

#include "engine/animation/pose_lanes.h"
#include "engine/animation/retargeting/body_writer.h"
#include "engine/animation/style/style_tables.h"
#include "engine/compute/poses/drawn_poses.h"
#include "engine/crowd/pose_handover.h"

namespace throng::opencl {
namespace {

/// Folds each run of joints that only follow their parents into one turn and one offset, so that the kernel
/// walks up the roles alone: a fingertip is no further from the pelvis than its hand is.
void add_drives(const BodyWriter& writer, std::span<BodyJoint> joints) {
    struct Folded {
        int anchor = kNone;  ///< Itself, or the nearest joint above that has a role.
        Quat turn;
        Vec3 offset;  ///< From the anchor.
    };
    std::vector<Folded> folded(joints.size());
    for (const BodyWriter::Drive& drive : writer.drives()) {
        const Folded parent = folded[drive.parent];
        const Vec3 offset = parent.offset + parent.turn * drive.local.position;
        BodyJoint& joint = joints[drive.joint];
        joint.link = parent.anchor;
        joint.offset = to_float4(offset);
        if (drive.role == BodyWriter::kFollowsParent) {
            folded[drive.joint] = {parent.anchor, parent.turn * drive.local.rotation, offset};
            joint.role = joints[drive.parent].role;
            joint.next_role = joints[drive.parent].next_role;
            joint.share = joints[drive.parent].share;
        } else {
            folded[drive.joint] = {drive.joint, drive.reference, {}};
            joint.role = drive.role;
            joint.next_role = drive.next_role == BodyWriter::kFollowsParent ? kNone : drive.next_role;
            joint.share = drive.share;
        }
        joint.turn = to_float4(folded[drive.joint].turn);
    }
    for (const BodyWriter::RollBone& bone : writer.roll_bones()) {
        joints[bone.joint].forearm = index_of(kSides[bone.side].lower_arm);
        joints[bone.joint].roll_share = bone.share;
    }
}

void add_body(const Rig& source, const Character& character, BodyTables& tables) {
    const Retargeter retargeter(source, character.rig, character.retarget);
    const PoseShape shape(source);
    const bool is_standard = shape.sliding < shape.joints;
    const std::vector<int> stance = stance_joints(character.rig, retargeter);
    const Body& body =
        tables.bodies.emplace_back(Body{.first_bone = static_cast<int>(tables.bones.size()),
                                        .bone_count = !is_posed_on_devices(source, character) ? 0
                                                      : is_standard                           ? kUpperRoles
                                                                                              : shape.joints,
                                        .first_joint = static_cast<int>(tables.joints.size()),
                                        .joint_count = character.rig.skeleton.size(),
                                        .stance_count = static_cast<int>(stance.size()),
                                        .pelvis = character.rig.pelvis,
                                        .keys_positions = is_standard ? 0 : 1,
                                        .retargets = retargeter.writer() != nullptr ? 1 : 0,
                                        .arm_spacing = retargeter.arm_spacing(),
                                        .elbow_bend = retargeter.elbow_bend()});
    for (int bone = 0; bone < body.bone_count; ++bone) {
        tables.bones.push_back(
            {to_float4(source.skeleton.rest[bone].position), source.skeleton.parents[bone]});
    }
    for (const Transform& unbind : unbinding_of(character.rig.skeleton)) {
        tables.joints.push_back({to_float4(unbind.rotation), to_float4(unbind.position)});
    }
    const std::span<BodyJoint> joints = std::span(tables.joints).last(body.joint_count);
    for (int slot = 0; slot < body.stance_count; ++slot) {
        joints[stance[slot]].stance_slot = slot;
    }
    if (retargeter.writer() != nullptr) {
        add_drives(*retargeter.writer(), joints);
    }
}

}  // namespace

BodyTables make_body_tables(const Cast& cast) {
    BodyTables tables;
    for (const CastMember& member : cast.members) {
        add_body(cast.repertoires[member.repertoire].motions->rig, member.character, tables);
    }
    return tables;
}

}  // namespace throng::opencl
