#include "engine/analysis/mannequin/figure.h"

namespace throng::mannequin {
namespace {

/// Each joint's thickness grows with the length of bone that it carries, as a tree's does.
std::vector<float> joint_radii(const Skeleton& skeleton, float size_m) {
    std::vector<float> carried(skeleton.size(), 0);
    float most = 1e-6F;
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        most = std::max(most, carried[joint]);
        if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
            carried[parent] += carried[joint] + length(skeleton.rest[joint].position);
        }
    }
    for (float& value : carried) {
        value = size_m * mix(0.02F, 0.11F, std::pow(value / most, 0.75F));
    }
    return carried;
}

/// A tapered capsule.
Loft limb(int joint, Vec3 from, Vec3 to, float from_radius, float to_radius) {
    const Vec3 onwards = normalized(to - from);
    const Quat turn = rotation_between(kForward, onwards);
    const auto section = [&](Vec3 centre, float radius, int coarsest_level) {
        return Section{centre, turn * kLeft * radius, turn * kUp * radius, coarsest_level};
    };
    return {
        {section(from - onwards * from_radius, 0, 4),
         section(from - onwards * (0.7F * from_radius), 0.7F * from_radius, 0), section(from, from_radius, 4),
         section(to, to_radius, 2), section(to + onwards * (0.7F * to_radius), 0.7F * to_radius, 0),
         section(to + onwards * to_radius, 0, 4)},
        {12, 7, 4, 3, 3},
        joint};
}

}  // namespace

Figure generic_figure(const Rig& rig) {
    const Skeleton& skeleton = rig.skeleton;
    const Pose pose = model_pose(skeleton, rig.reference_pose);
    const float size_m = std::max(rig.height_m, 0.1F);
    const std::vector<float> radii = joint_radii(skeleton, size_m);
    Figure figure;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        // A root on the ground below the body is not a bone.
        if (parent == kNoJoint || (parent != rig.pelvis && skeleton.descends_from(rig.pelvis, parent))) {
            continue;
        }
        const float bone_m = distance(pose[parent].position, pose[joint].position);
        if (bone_m > 0.005F * size_m) {
            const float from_radius = std::min({radii[parent], 1.5F * radii[joint], bone_m});
            Loft& loft = figure.top.emplace_back(limb(parent, pose[parent].position, pose[joint].position,
                                                      from_radius, std::min(radii[joint], bone_m)));
            loft.sides.back() = bone_m > 0.1F * size_m || figure.top.size() == 1 ? 3 : 0;
        }
    }
    if (figure.top.empty() && skeleton.size() > 0) {
        const Vec3 centre = pose[rig.pelvis].position;
        const float radius = 0.1F * size_m;
        figure.top.push_back(limb(rig.pelvis, centre, centre + kUp * radius, radius, radius));
    }
    return figure;
}

}  // namespace throng::mannequin
