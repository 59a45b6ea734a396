#include "engine/analysis/rig/opposites.h"

#include "engine/animation/mirror.h"

namespace throng {
namespace {

/// Pairs two joints, and their ancestors up to where they meet.
void pair_up(const Skeleton& skeleton, int a, int b, std::vector<int>& opposites) {
    while (a != kNoJoint && b != kNoJoint && opposites[a] == kNoJoint && opposites[b] == kNoJoint) {
        opposites[a] = b;
        opposites[b] = a;
        a = skeleton.parents[a];
        b = skeleton.parents[b];
        if (skeleton.descends_from(a, b) || skeleton.descends_from(b, a)) {
            return;
        }
    }
}

/// The mean position of each joint with its descendants, which tells apart joints that lie on one spot.
std::vector<Vec3> branch_centres(const Skeleton& skeleton, PoseView model) {
    std::vector<Vec3> sums(model.size());
    std::vector<float> counts(model.size());
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        sums[joint] += model[joint].position;
        counts[joint] += 1;
        if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
            sums[parent] += sums[joint];
            counts[parent] += counts[joint];
        }
        sums[joint] = sums[joint] / counts[joint];
    }
    return sums;
}

}  // namespace

std::vector<int> find_opposites(const Rig& rig) {
    const Skeleton& skeleton = rig.skeleton;
    std::vector<int> opposites(skeleton.size(), kNoJoint);
    for (int index = 0; rig.humanoid && index < kRoleCount; ++index) {
        const HumanoidMap& map = *rig.humanoid;
        pair_up(skeleton, map[role_at(index)], map[role_info(role_at(index)).opposite], opposites);
    }
    for (std::size_t leg = 0; leg + 1 < rig.legs.size(); leg += 2) {
        for (const auto part : {&Leg::hip, &Leg::knee, &Leg::ankle, &Leg::toe}) {
            pair_up(skeleton, rig.legs[leg].*part, rig.legs[leg + 1].*part, opposites);
        }
    }
    const Pose model = model_pose(skeleton, rig.reference_pose);
    const std::vector<Vec3> centres = branch_centres(skeleton, model);
    const auto mismatch = [&](int a, int b) {
        return distance(mirrored(model[a].position), model[b].position) +
               distance(mirrored(centres[a]), centres[b]);
    };
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (opposites[joint] != kNoJoint) {
            continue;
        }
        const int parent = skeleton.parents[joint];
        const int twin_parent = parent == kNoJoint ? kNoJoint : opposites[parent];
        int twin = joint;
        float least = std::min(0.3F * mismatch(joint, joint), 0.2F * rig.height_m);
        for (int other = 0; other < skeleton.size(); ++other) {
            if (opposites[other] == kNoJoint && skeleton.parents[other] == twin_parent &&
                mismatch(joint, other) < least) {
                least = mismatch(joint, other);
                twin = other;
            }
        }
        opposites[joint] = twin;
        opposites[twin] = joint;
    }
    return opposites;
}

}  // namespace throng
