#include "engine/compute/poses/drawn_poses.h"

#include "engine/crowd/crowd.h"

namespace throng {
namespace {

float gap_between(const Transform& first, const Transform& second) {
    float largest = 0;
    for (const Vec3 point : {Vec3{}, kLeft, kUp, kForward}) {
        const float gap = distance(first * point, second * point);
        largest = std::isnan(gap) ? INFINITY : std::max(largest, gap);
    }
    return largest;
}

}  // namespace

Pose unbinding_of(const Skeleton& skeleton) {
    Pose unbinding = model_pose(skeleton, skeleton.rest);
    for (Transform& joint : unbinding) {
        joint = inverse(joint);
    }
    return unbinding;
}

void draw_natively(const Crowd& crowd, DrawnPoses& poses) {
    std::vector<Pose> unbindings;
    for (const CastMember& member : crowd.cast().members) {
        unbindings.push_back(unbinding_of(member.character.rig.skeleton));
    }
    const PoseView joints = crowd.joints();
    poses.joints.assign(joints.begin(), joints.end());
    poses.skin.resize(joints.size());
    for (int agent = 0; agent < crowd.agents().size(); ++agent) {
        const float scale = crowd.agents().situation[agent].scale;
        int joint = crowd.first_joint(agent);
        for (const Transform& unbind : unbindings[crowd.member_of(agent)]) {
            poses.skin[joint] = joints[joint] * Transform{unbind.rotation, unbind.position * scale};
            ++joint;
        }
    }
}

float largest_difference(const Crowd& crowd, const DrawnPoses& first, const DrawnPoses& second) {
    float largest = 0;
    for (int agent = 0; agent < crowd.agents().size(); ++agent) {
        const int count = crowd.cast().members[crowd.member_of(agent)].character.rig.skeleton.size();
        const int begin = crowd.first_joint(agent);
        for (int joint = begin; crowd.is_present(agent) && joint < begin + count; ++joint) {
            largest = std::max({largest, gap_between(first.joints[joint], second.joints[joint]),
                                gap_between(first.skin[joint], second.skin[joint])});
        }
    }
    return largest;
}

}  // namespace throng
