#pragma once

#include <vector>

#include "engine/animation/retargeting/body_pose.h"
#include "engine/animation/retargeting/body_tree.h"

namespace throng {

/// Poses a humanoid's joints by a body pose's turns. No bone changes its length.
class BodyWriter {
public:
    static constexpr int kFollowsParent = -1;

    /// How one joint is posed: by a mix of two roles' turns, or rigidly on its parent.
    struct Drive {
        int joint = kNoJoint;
        int parent = kNoJoint;
        int role = kFollowsParent;
        int next_role = kFollowsParent;
        float share = 0;  ///< Of the next role.
        Transform local;
        Quat reference;
    };
    /// A joint along a forearm, which takes a share of the hand's roll.
    struct RollBone {
        int joint;
        int side;
        float share;
    };

    /// The source tells where along the spine the body pose's bones lie.
    BodyWriter(const Rig& source, const Rig& target);

    /// Leaves the hips at the origin.
    void write(const BodyPose& body, PoseLanes model) const;
    /// Moves the hips and all that they carry.
    void shift(PoseLanes model, const Vec3s& by) const;

    std::span<const Drive> drives() const { return drives_; }
    std::span<const RollBone> roll_bones() const { return roll_bones_; }
    /// From now on it poses only these joints, and those that they hang on.
    void keep_only(std::span<const int> joints);

private:
    Drive& drive_of(int joint);
    void spread_spine(const Rig& source, const HumanoidMap& map, const BodyTree& tree, PoseView reference);
    void find_roll_bones(const HumanoidMap& map, const BodyTree& tree, PoseView reference, int side);
    void relax_fingers(const HumanoidMap& map, const BodyTree& tree, PoseView reference, int side);

    std::vector<Drive> drives_;                     ///< Parents first, from the hips.
    std::vector<std::pair<int, Transform>> fixed_;  ///< The joints above the body.
    std::vector<RollBone> roll_bones_;
};

}  // namespace throng
