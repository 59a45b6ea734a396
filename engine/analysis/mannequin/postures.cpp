#include "engine/analysis/mannequin/postures.h"

#include <array>
#include <bit>

#include "engine/analysis/mannequin/hermite.h"
#include "engine/analysis/mannequin/mannequin.h"
#include "engine/analysis/mannequin/proportions.h"

namespace throng::mannequin {
namespace {

using Channels = std::array<float, sizeof(Posture) / sizeof(float)>;

float channel_at(std::span<const PostureKey> keys, std::size_t key, std::size_t channel) {
    return std::bit_cast<Channels>(keys[key].posture)[channel];
}

/// The harmonic mean of the rates on either side, which cannot overshoot; 0 at a peak and at the ends.
float channel_slope(std::span<const PostureKey> keys, std::size_t key, std::size_t channel) {
    if (key == 0 || key + 1 == keys.size()) {
        return 0;
    }
    const auto rate_after = [&](std::size_t from) {
        return (channel_at(keys, from + 1, channel) - channel_at(keys, from, channel)) /
               (keys[from + 1].time_s - keys[from].time_s);
    };
    const float before = rate_after(key - 1);
    const float after = rate_after(key);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

Posture posture_at(std::span<const PostureKey> keys, float time_s) {
    std::size_t key = 0;
    while (key + 2 < keys.size() && keys[key + 1].time_s <= time_s) {
        ++key;
    }
    const float span_s = keys[key + 1].time_s - keys[key].time_s;
    const float share = std::min((time_s - keys[key].time_s) / span_s, 1.0F);
    Channels channels{};
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        channels[channel] = hermite(
            channel_at(keys, key, channel), channel_slope(keys, key, channel) * span_s,
            channel_at(keys, key + 1, channel), channel_slope(keys, key + 1, channel) * span_s, share);
    }
    return std::bit_cast<Posture>(channels);
}

/// An arm or a leg that reaches for a target.
struct Reach {
    Vec3 upper;  ///< The first bone's direction.
    Vec3 fold;   ///< Square to that, where the second bone folds to.
    float bend = 0;
};

Reach reach_for(Vec3 way, float upper_m, float lower_m, Vec3 joint_towards) {
    const float span = std::clamp(length(way), 0.1F, 0.998F * (upper_m + lower_m));
    const Vec3 along = normalized(way);
    const Vec3 out = normalized(joint_towards - along * dot(joint_towards, along));
    const float swing = std::acos((square(upper_m) + square(span) - square(lower_m)) / (2 * upper_m * span));
    const float bend =
        std::acos((square(span) - square(upper_m) - square(lower_m)) / (2 * upper_m * lower_m));
    return {along * std::cos(swing) + out * std::sin(swing), along * std::sin(swing) - out * std::cos(swing),
            bend};
}

class Puppet {
public:
    Puppet(const Skeleton& skeleton, PoseSpan local) : skeleton_(skeleton), local_(local) {}

    void take(const Posture& posture) {
        std::copy(skeleton_.rest.begin(), skeleton_.rest.end(), local_.begin());
        bend_trunk(posture);
        for (int side = 0; side < 2; ++side) {
            sign_ = side_sign(side);
            rotation(Role::left_shoulder) = axis_angle(kForward, sign_ * radians(-5));
            local_to_model(skeleton_, local_, model_);
            place_arm(side == 0 ? posture.left : posture.right);
            place_leg(side == 0 ? posture.left : posture.right);
        }
    }

private:
    int joint(Role left_role) const {
        return index_of(sign_ > 0 ? left_role : role_info(left_role).opposite);
    }
    Quat& rotation(Role left_role) { return local_[joint(left_role)].rotation; }
    float bone_to(Role left_role) const { return length(skeleton_.rest[joint(left_role)].position); }
    Vec3 sided(Vec3 left) const { return {sign_ * left.x, left.y, left.z}; }

    void bend_trunk(const Posture& posture) {
        using enum Role;
        const auto attitude = [](float turn, float pitch) {
            return yaw(radians(turn)) * axis_angle(kLeft, radians(pitch));
        };
        const Quat pelvis = attitude(0, posture.pelvis_pitch);
        const Quat trunk = attitude(posture.trunk_turn, posture.trunk_pitch);
        local_[index_of(hips)] = {pelvis, posture.hips};
        for (const Role role : {spine, chest, upper_chest}) {
            rotation(role) = slerp(Quat{}, inverse(pelvis) * trunk, 1.0F / 3);
        }
        for (const Role role : {neck, head}) {
            rotation(role) =
                slerp(Quat{}, inverse(trunk) * attitude(posture.head_turn, posture.head_pitch), 0.5F);
        }
    }

    void place_arm(const Side& side) {
        using enum Role;
        const Reach arm = reach_for(sided(side.wrist) - model_[joint(left_upper_arm)].position,
                                    bone_to(left_lower_arm), bone_to(left_hand), sided(side.elbow_towards));
        const Vec3 x = arm.upper * sign_;
        rotation(left_upper_arm) =
            inverse(model_[joint(left_shoulder)].rotation) * from_axes(x, cross(arm.fold, x), arm.fold);
        const Quat half_turn = axis_angle(kLeft, radians(-side.palm_turn / 2));
        rotation(left_lower_arm) = yaw(-sign_ * arm.bend) * half_turn;
        rotation(left_hand) = half_turn;
    }

    void place_leg(const Side& side) {
        using enum Role;
        const Vec3 way = sided(side.ankle) - model_[joint(left_upper_leg)].position;
        const Vec3 knee_towards = normalized(cross(way, kLeft)) + sided(kLeft) * 0.12F;
        const Reach leg = reach_for(way, bone_to(left_lower_leg), bone_to(left_foot), knee_towards);
        const Quat thigh = from_axes(cross(leg.upper, leg.fold), -leg.upper, -leg.fold);
        const Quat knee = axis_angle(kLeft, leg.bend);
        rotation(left_upper_leg) = inverse(local_[index_of(hips)].rotation) * thigh;
        rotation(left_lower_leg) = knee;
        rotation(left_foot) =
            inverse(thigh * knee) * yaw(sign_ * radians(6)) * axis_angle(kLeft, radians(side.foot_pitch));
    }

    const Skeleton& skeleton_;
    PoseSpan local_;
    std::array<Transform, kRoleCount> model_;
    float sign_ = 1;  ///< Of the side that is being posed.
};

}  // namespace

Clip play_postures(std::string name, std::span<const PostureKey> keys, float fps) {
    const Skeleton skeleton = mannequin_rig().skeleton;
    Clip clip{.name = std::move(name), .fps = fps, .joint_count = kRoleCount};
    clip.keys.resize(static_cast<std::size_t>(std::lround(keys.back().time_s * fps) + 1) * kRoleCount);
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        Puppet(skeleton, clip.frame(frame)).take(posture_at(keys, static_cast<float>(frame) / fps));
    }
    return clip;
}

}  // namespace throng::mannequin
