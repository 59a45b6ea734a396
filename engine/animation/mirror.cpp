#include "engine/animation/mirror.h"

#include "engine/animation/leg_ik.h"

namespace throng {
namespace {

/// Mirrors how far each joint has moved from the reference pose, so that a lopsided rig keeps its bones.
class PoseMirror {
public:
    explicit PoseMirror(const Rig& rig)
        : rig_(rig), reference_(model_pose(rig.skeleton, rig.reference_pose)) {
        for (const Leg& leg : rig.legs) {
            solvers_.emplace_back(rig, leg);
        }
    }

    void apply(PoseSpan local) const {
        const Skeleton& skeleton = rig_.skeleton;
        const Pose before = model_pose(skeleton, local);
        Pose after(before.size());
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const int parent = skeleton.parents[joint];
            const int twin = rig_.opposites[joint];
            if (twin == joint && parent != kNoJoint && rig_.opposites[parent] != parent) {
                after[joint] = after[parent] * local[joint];  // Only one side has it, as with a sword.
                continue;
            }
            const Transform carrier = parent == kNoJoint ? Transform{} : after[parent];
            const Vec3 shift = inverse(parent_axes(joint)) * mirrored(shift_of(local, twin));
            const Quat turn = before[twin].rotation * inverse(reference_[twin].rotation);
            after[joint] = {mirrored(turn) * reference_[joint].rotation,
                            carrier * (rig_.reference_pose[joint].position + shift)};
        }
        // Legs of unequal length would leave the feet sliding.
        for (std::size_t leg = 0; leg < solvers_.size(); ++leg) {
            const int ankle = rig_.legs[leg].ankle;
            const int twin = rig_.opposites[ankle];
            const Vec3 lift = kUp * (reference_[ankle].position.y - reference_[twin].position.y);
            const Vec3 target = mirrored(before[twin].position) + lift;
            if (distance(target, after[ankle].position) > 1e-4F * rig_.leg_length_m) {
                solvers_[leg].reach(after, target);
            }
        }
        model_to_local(skeleton, after, local);
    }

private:
    Quat parent_axes(int joint) const {
        const int parent = rig_.skeleton.parents[joint];
        return parent == kNoJoint ? Quat{} : reference_[parent].rotation;
    }

    /// How far a joint has slid on its parent, in the reference pose's model axes.
    Vec3 shift_of(PoseView local, int joint) const {
        return parent_axes(joint) * (local[joint].position - rig_.reference_pose[joint].position);
    }

    const Rig& rig_;
    Pose reference_;
    std::vector<LegSolver> solvers_;
};

}  // namespace

Motion mirror_motion(const Motion& motion, const Rig& rig) {
    Motion result = motion;
    const PoseMirror mirror(rig);
    for (int frame = 0; frame < result.poses.frame_count(); ++frame) {
        mirror.apply(result.poses.frame(frame));
    }
    for (Placement& root : result.root) {
        root = {{-root.position.x, root.position.z}, -root.heading};
    }
    constexpr unsigned kLeftLegs = 0b01010101;
    for (std::uint8_t& feet : result.contacts) {
        feet = static_cast<std::uint8_t>((feet & kLeftLegs) << 1 | (feet >> 1 & kLeftLegs));
    }
    for (float& phase : result.phase) {
        phase += 0.5F;
    }
    return result;
}

}  // namespace throng
