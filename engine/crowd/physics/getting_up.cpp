#include "engine/crowd/physics/getting_up.h"

#include "engine/crowd/physics/limb_poses.h"

namespace throng {
namespace {

constexpr Posture kSitting{.pelvis = -35,
                           .back = 45,
                           .head = 10,
                           .shoulder = -15,
                           .elbow = 10,
                           .hip = 100,
                           .knee = 120,
                           .ankle = -15,
                           .arm_spread = 22};
constexpr Posture kOnAllFours{
    .pelvis = 75, .back = 15, .head = -30, .shoulder = 85, .elbow = 20, .hip = 100, .knee = 120, .ankle = 15};
constexpr Posture kSquatting{
    .pelvis = 30, .back = 30, .head = -25, .shoulder = 70, .elbow = 30, .hip = 125, .knee = 125, .ankle = 30};

/// When it has reached the first posture, the squat, and its feet.
constexpr std::array kGetUpTimes{0.0F, 0.8F, 1.5F, kPlainGetUpSeconds};

Vec3 between_feet(const RagdollPlan& plan, PoseView pose) {
    return mix(pose[plan.ankles[0]].position, pose[plan.ankles[1]].position, 0.5F);
}

}  // namespace

bool lies_on_back(const RagdollPlan& plan, PoseView lying) {
    return (plan.turn_of(0, lying) * kForward + plan.turn_of(plan.chest, lying) * kForward).y > 0;
}

float heading_of_trunk(const RagdollPlan& plan, PoseView pose) {
    return heading_of(
        on_ground(pose[plan.limbs[plan.head].joint].position - pose[plan.limbs[0].joint].position));
}

void get_up_without_clip(const RagdollPlan& plan, PoseView lying, const Transform& root, float scale,
                         float seconds, PoseSpan pose) {
    const int stage = seconds < kGetUpTimes[1] ? 0 : seconds < kGetUpTimes[2] ? 1 : 2;
    const float share = smoothstep(kGetUpTimes[stage], kGetUpTimes[stage + 1], seconds);
    const Vec3 feet = between_feet(plan, pose);
    const auto key_pose = [&](int key, Pose& made) {
        const PoseView from = key == 0 ? lying : PoseView(pose);
        made.assign(from.begin(), from.end());
        if (key == 1 || key == 2) {
            const Posture& posture = key == 2                    ? kSquatting
                                     : lies_on_back(plan, lying) ? kSitting
                                                                 : kOnAllFours;
            strike_posture(plan, posture, twist_angle(root.rotation, kUp), made);
            shift_pose(at_height(on_ground(feet - between_feet(plan, made)),
                                 root.position.y - lowest_point(plan, made, scale)),
                       made);
        }
    };
    thread_local Pose from;
    thread_local Pose to;
    key_pose(stage, from);
    key_pose(stage + 1, to);
    // Between keys, what touches the ground stays on it; and once the feet are placed, they stay there.
    const float floor = mix(lowest_point(plan, from, scale), lowest_point(plan, to, scale), share);
    blend_limbs(plan, to, share, from);
    const Vec2 slip = stage == 0 ? Vec2{} : on_ground(feet - between_feet(plan, from));
    shift_pose(at_height(slip, floor - lowest_point(plan, from, scale)), from);
    std::copy(from.begin(), from.end(), pose.begin());
}

}  // namespace throng
