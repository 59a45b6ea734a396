#pragma once

#include "engine/animation/retargeting/body_tree.h"

namespace throng {

/// Turns the joints of a humanoid's model pose, each with all that it carries.
class BodyTurner {
public:
    BodyTurner(const Skeleton& skeleton, const HumanoidMap& map, Pose model)
        : map_(map), tree_(make_body_tree(skeleton, map, model)), pose_(std::move(model)) {}

    const Pose& pose() const { return pose_; }
    const BodyTree& tree() const { return tree_; }
    Quat rotation(Role role) const { return pose_[map_[role]].rotation; }
    Vec3 position(Role role) const { return pose_[map_[role]].position; }
    Vec3 bone(Role from, Role to) const { return position(to) - position(from); }

    /// About the joint, in model axes.
    void turn(int joint, Quat by) {
        const Transform about{by, pose_[joint].position - by * pose_[joint].position};
        for (const int carried : tree_.carried_by(joint)) {
            pose_[carried] = about * pose_[carried];
        }
    }
    void turn(Role role, Quat by) { turn(map_[role], by); }
    void set_rotation(int joint, Quat to) { turn(joint, normalized(to * inverse(pose_[joint].rotation))); }
    /// By the least turn.
    void aim(Role from, Role to, Vec3 direction) { turn(from, rotation_between(bone(from, to), direction)); }

private:
    HumanoidMap map_;
    BodyTree tree_;
    Pose pose_;
};

}  // namespace throng
