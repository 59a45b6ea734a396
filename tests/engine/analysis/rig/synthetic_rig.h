// Humanoids built in the conventions of many tools, and ways to disguise any asset.
#pragma once

#include <string>
#include <vector>

#include "engine/core/random.h"
#include "engine/import/asset.h"

namespace throng::test {

struct RigStyle {
    const char* name = "Plain";
    int spine_joints = 3;
    int neck_joints = 1;
    bool clavicles = true;
    bool toes = true;
    bool end_joints = false;
    bool fingers = false;
    bool palm_joint = false;      ///< One more joint after the wrist.
    bool rolls_in_chain = false;  ///< A joint half-way along each limb bone.
    bool rolls_beside = false;    ///< The same as leaves.
    bool controls = false;        ///< IK targets and poles under the root.
    bool loose_feet = false;
    bool dressed = false;      ///< Tail, hair, cape, skirt, jaw, eyes and a sword.
    bool pelvis_bone = false;  ///< Between the hips and the thighs.
    bool zero_bones = false;   ///< Joints of no length before the thighs.
    bool on_spine = false;     ///< Thighs on the first spine joint, clavicles on the neck.
    bool legs_on_root = false;
    bool floor_root = false;
    float arms_down_degrees = 0;
    bool zero_pose_along_x = false;
};

struct KnownRig {
    Asset asset;
    std::vector<std::string> truth;  ///< What each joint is: a role's name, or something else.
};

/// An adult of about 1.78 m in metres, +Y up, with one clip of a walk.
KnownRig make_humanoid(const RigStyle& style);
/// A fox-sized animal that faces +Z, with no clips.
KnownRig make_quadruped();
/// Gives each joint that is no helper a few vertices, and the body soles at y = 0 and a crown.
void add_skin(KnownRig& rig);

void scramble_names(KnownRig& rig, Random& random);
void reorder_joints(KnownRig& rig, Random& random);
void randomise_bone_axes(Asset& asset, Random& random);
/// The clips may be turned otherwise than the rest pose and the meshes.
void change_space(Asset& asset, float scale, Quat rest_turn, Quat clips_turn);

}  // namespace throng::test
