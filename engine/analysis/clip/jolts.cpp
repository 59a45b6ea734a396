#include "engine/analysis/clip/jolts.h"

#include "engine/analysis/clip/body_track.h"

namespace throng::clips {
namespace {

/// The most acceleration of a limb: this much at rest, and more for each m/s of travel.
constexpr float kRestingLimitMS2 = 75;
constexpr float kLimitPerSpeed = 40;
constexpr float kPelvisShare = 0.35F;
/// A limb that sweeps fast may change speed as if the body travelled at this share of that.
constexpr float kSweepShare = 0.3F;
constexpr int kSweepFrames = 4;
/// Each round blurs a little more. The first ones leave the pelvis alone.
constexpr int kRounds = 16;
constexpr int kLimbRounds = 5;

/// The body's speed over the ground. For a body that stays in place, that is the speed of its lowest foot.
std::vector<float> travel_speeds(const BodyTrack& body) {
    const int last = body.frame_count() - 1;
    std::vector<float> pelvis(last);
    std::vector<float> feet(last, 0);
    for (int frame = 0; frame < last; ++frame) {
        pelvis[frame] =
            length(body.placement(frame + 1).position - body.placement(frame).position) * body.fps;
        const auto lowest = std::ranges::min_element(
            body.feet, {}, [&](const FootTrack& foot) { return foot.height(frame); });
        if (lowest != body.feet.end()) {
            feet[frame] =
                length(on_ground(lowest->points[1][frame + 1] - lowest->points[1][frame])) * body.fps;
        }
    }
    const int reach = body.frames_for(0.25F);
    std::vector<float> speeds(body.frame_count());
    for (int frame = 0; frame <= last; ++frame) {
        const Run around{std::max(frame - reach, 0), std::min(frame + reach, last - 1)};
        speeds[frame] = median(part(pelvis, around));
        if (median(part(feet, around)) > 2 * speeds[frame]) {
            speeds[frame] = percentile(part(feet, around), 0.9F);
        }
    }
    return speeds;
}

class Softener {
public:
    Softener(const Rig& rig, Clip& poses)
        : rig_(rig),
          poses_(poses),
          speeds_(travel_speeds(track_body(rig, poses))),
          positions_(poses.keys.size()),
          model_(poses.joint_count) {}

    void place(int frame) {
        local_to_model(rig_.skeleton, poses_.frame(frame), model_);
        std::ranges::transform(model_, &at(frame, 0), &Transform::position);
    }

    /// The joints that jolt in this frame, with those that carry them. Empty where none does.
    Flags joints_to_soften(int frame, bool limbs_only) {
        Flags joints;
        for (int joint = 0; joint < poses_.joint_count; ++joint) {
            if (!jolts(frame, joint)) {
                continue;
            }
            joints.resize(poses_.joint_count);
            const int stop = limbs_only && joint != rig_.pelvis ? rig_.pelvis : kNoJoint;
            for (int link = joint; link != kNoJoint && link != stop; link = rig_.skeleton.parents[link]) {
                joints[link] = 1;
            }
        }
        return joints;
    }

    /// Pulls the frame, and less so those beside it, towards the middle of its neighbours.
    void soften(int frame, const Flags& joints) {
        for (const int away : {0, -1, 1, -2, 2}) {
            const int middle = frame + away;
            if (middle < 1 || middle + 1 >= poses_.frame_count()) {
                continue;
            }
            for (int joint = 0; joint < poses_.joint_count; ++joint) {
                if (joints[joint]) {
                    Transform& key = poses_.frame(middle)[joint];
                    key =
                        mix(key, mix(poses_.frame(middle - 1)[joint], poses_.frame(middle + 1)[joint], 0.5F),
                            0.5F / static_cast<float>(1 + away * away));
                }
            }
            place(middle);
        }
    }

private:
    Vec3& at(int frame, int joint) {
        return positions_[static_cast<std::size_t>(frame) * model_.size() + joint];
    }

    bool jolts(int frame, int joint) {
        const float acceleration =
            length(at(frame - 1, joint) - at(frame, joint) * 2 + at(frame + 1, joint)) * square(kTickHz);
        const float share = (joint == rig_.pelvis ? kPelvisShare : 1) * std::max(rig_.leg_length_m, 1.0F);
        if (acceleration < share * kRestingLimitMS2) {
            return false;
        }
        const int before = std::max(frame - kSweepFrames, 0);
        const int after = std::min(frame + kSweepFrames, poses_.frame_count() - 1);
        const float sweep =
            distance(at(before, joint), at(after, joint)) * kTickHz / static_cast<float>(after - before);
        return acceleration >
               share * (kRestingLimitMS2 + kLimitPerSpeed * std::max(speeds_[frame], kSweepShare * sweep));
    }

    const Rig& rig_;
    Clip& poses_;
    std::vector<float> speeds_;
    std::vector<Vec3> positions_;
    Pose model_;
};

}  // namespace

Flags soften_jolts(const Rig& rig, Clip& poses) {
    const int count = poses.frame_count();
    Softener softener(rig, poses);
    for (int frame = 0; frame < count; ++frame) {
        softener.place(frame);
    }
    Flags softened(count);
    Flags suspect(count, 1);
    for (int round = 0; round < kRounds; ++round) {
        Flags changed(count);
        for (int frame = 1; frame + 1 < count; ++frame) {
            const Flags joints =
                suspect[frame] ? softener.joints_to_soften(frame, round < kLimbRounds) : Flags();
            if (!joints.empty()) {
                softener.soften(frame, joints);
                mark(softened, {frame - 1, frame + 1});
                mark(changed, {frame - 3, frame + 3});
            }
        }
        suspect = std::move(changed);
    }
    return softened;
}

}  // namespace throng::clips
