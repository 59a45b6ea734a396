#include "engine/bake/calm_upper_body.h"

#include "engine/animation/retarget.h"

namespace throng {
namespace {

/// Hands that accelerate up to this many times as fast as the performer's still look natural.
constexpr float kNaturalWhip = 1.4F;
constexpr float kLeastTempo = 1.1F;  ///< Under this, long fingers alone are no reason.
constexpr float kFramesForWhip = 5;
constexpr float kMostFrames = 5;

/// From the shoulder to the farthest joint of the hand.
float arm_reach(const Rig& rig, const HumanoidMap& map) {
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    float reach = 0;
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        if (rig.skeleton.descends_from(joint, map[Role::left_lower_arm])) {
            reach = std::max(
                reach, distance(reference[joint].position, reference[map[Role::left_upper_arm]].position));
        }
    }
    return reach;
}

}  // namespace

int calming_frames(const Rig& motion_rig, const Rig& character) {
    if (!motion_rig.humanoid || !character.humanoid) {
        return 0;
    }
    const float tempo = Retargeter(motion_rig, character).tempo();
    const float whip = square(tempo) * arm_reach(character, *character.humanoid) /
                       arm_reach(motion_rig, *motion_rig.humanoid);
    if (tempo < kLeastTempo || !(whip > kNaturalWhip)) {
        return 0;
    }
    return static_cast<int>(
        std::lround(std::min(kFramesForWhip * std::sqrt(whip - kNaturalWhip), kMostFrames)));
}

void calm_upper_body(Motion& motion, const Rig& rig, int frames) {
    if (frames == 0 || !rig.humanoid) {
        return;
    }
    const Clip original = motion.poses;
    const int last = motion.frame_count() - 1;
    const int reach = 2 * frames;
    std::vector<float> weights;
    for (int away = -reach; away <= reach; ++away) {
        weights.push_back(std::exp(-0.5F * square(static_cast<float>(away) / static_cast<float>(frames))));
    }
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        if (!rig.skeleton.descends_from(joint, (*rig.humanoid)[Role::spine])) {
            continue;
        }
        for (int frame = 0; frame <= last; ++frame) {
            Quat& rotation = motion.poses.frame(frame)[joint].rotation;
            Quat sum{0, 0, 0, 0};
            for (int away = -reach; away <= reach; ++away) {
                const auto near = static_cast<int>(shown_frame(motion, static_cast<float>(frame + away)));
                const Quat q = nearest(original.frame(near)[joint].rotation, rotation);
                const float weight = weights[away + reach];
                sum = {sum.x + q.x * weight, sum.y + q.y * weight, sum.z + q.z * weight,
                       sum.w + q.w * weight};
            }
            rotation = normalized(sum);
        }
    }
}

}  // namespace throng
