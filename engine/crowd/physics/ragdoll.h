#pragma once

#include "engine/crowd/physics/limb_poses.h"

namespace throng {

/// How firmly a ragdoll's drives hold it to a pose.
struct MuscleTone {
    float strength = 1;      ///< 0 is limp, and 1 follows a brisk walk closely.
    float weight_borne = 0;  ///< The share of its weight that they take without sagging.
    Posture posture;         ///< What it does of itself, such as throwing out its arms.
    float posture_share = 0;
    float arm_posture_share = 0;
};

/// One agent's bodies and joints in a world. Poses are in the world too.
///
/// With all its limbs it lies or falls. With just the upper ones it stands: a drive holds its pelvis to
/// the pose's, in place of legs.
class Ragdoll {
public:
    /// The pose says where the limbs are linked. The world and the plan must outlive it.
    Ragdoll(PhysicsWorld& world, const RagdollPlan& plan, float scale, PoseView pose,
            std::span<const BodyState> bodies);
    Ragdoll(const Ragdoll&) = delete;
    Ragdoll& operator=(const Ragdoll&) = delete;
    ~Ragdoll();

    /// Aims the drives at a pose, for the next step. The muscle limits make room for that pose.
    void drive(PoseView pose, const MuscleTone& tone);
    /// Some goes to the limb nearest the point, and the rest to the whole body.
    void push(Vec3 impulse, Vec3 point, Vec3 angular_impulse);
    void read(std::span<BodyState> bodies) const;

private:
    bool stands() const { return count_ < plan_.limb_count(); }
    void part_overlapping_limbs(PoseView pose);
    JointSettings link(int limb, PoseView pose, const MuscleTone& tone) const;
    JointSettings support(PoseView pose, const MuscleTone& tone) const;

    PhysicsWorld& world_;
    const RagdollPlan& plan_;
    float scale_;
    int count_;
    std::array<int, kMostLimbs> bodies_{};
    std::array<int, kMostLimbs> joints_{};  ///< To each limb's parent; the pelvis's is its support.
    std::array<Transform, kMostLimbs> last_targets_;
    bool has_targets_ = false;
};

}  // namespace throng
