#include "engine/animation/blending.h"

#include "engine/core/lane_math.h"
#include "engine/core/lane_transfer.h"

namespace throng {
namespace {

THRONG_INLINE Quats sampled_rotation(const KeyLanes& sample, std::size_t joint, std::size_t joints) {
    return chord_mix(load_rotations(sample.keys, joint), load_rotations(sample.keys, joints + joint),
                     sample.share);
}

THRONG_INLINE Vec3s sampled_position(const KeyLanes& sample, std::size_t joint, std::size_t joints) {
    return mix(load_positions(sample.keys, joint), load_positions(sample.keys, joints + joint), sample.share);
}

}  // namespace

void mix_samples(std::span<const KeyLanes> samples, const PoseShape& shape, std::span<const float> mask,
                 PoseLanes pose) {
    in_lanes([=]() THRONG_INLINE_LAMBDA {
        const std::size_t joints = pose.size();
        for (std::size_t joint = 0; joint < joints; ++joint) {
            if (!mask.empty() && mask[joint] == 0) {
                continue;
            }
            Quats rotation = sampled_rotation(samples[0], joint, joints) * samples[0].weight;
            for (const KeyLanes& sample : samples.subspan(1)) {
                rotation = add_nearest(rotation, sampled_rotation(sample, joint, joints), sample.weight);
            }
            pose[joint].rotation = normalized(rotation);
            if (static_cast<int>(joint) >= shape.sliding) {
                pose[joint].position = shape.rest[joint].position;
                continue;
            }
            Vec3s position = Vec3();
            for (const KeyLanes& sample : samples) {
                position += sampled_position(sample, joint, joints) * sample.weight;
            }
            pose[joint].position = position;
        }
    });
}

void blend_poses(PoseLanes poses, std::span<const Floats> weights) {
    in_lanes([=]() THRONG_INLINE_LAMBDA {
        const std::size_t joints = poses.size() / weights.size();
        for (std::size_t joint = 0; joint < joints; ++joint) {
            // All are taken on the side of the heaviest, so that their order does not matter.
            Quats side = poses[joint].rotation;
            Floats heaviest = weights[0];
            for (std::size_t pose = 1; pose < weights.size(); ++pose) {
                side = select(weights[pose] > heaviest, poses[pose * joints + joint].rotation, side);
                heaviest = greater(weights[pose], heaviest);
            }
            Transforms sum(Quat{0, 0, 0, 0}, Vec3());
            for (std::size_t pose = 0; pose < weights.size(); ++pose) {
                const Transforms& part = poses[pose * joints + joint];
                sum.rotation =
                    sum.rotation + part.rotation * times_sign(weights[pose], dot(part.rotation, side));
                sum.position += part.position * weights[pose];
            }
            poses[joint] = {normalized(sum.rotation), sum.position};
        }
    });
}

void overlay_pose(PoseLanes base, PoseLanesView over, const Floats& weight, std::span<const float> mask) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (std::size_t joint = 0; joint < base.size(); ++joint) {
            if (mask[joint] != 0) {
                const Floats share = weight * mask[joint];
                base[joint] = {mix(base[joint].rotation, over[joint].rotation, share),
                               mix(base[joint].position, over[joint].position, share)};
            }
        }
    });
}

void add_pose(PoseLanes base, PoseLanesView pose, PoseLanesView reference, const Floats& weight,
              std::span<const float> mask) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (std::size_t joint = 0; joint < base.size(); ++joint) {
            if (mask[joint] != 0) {
                const Floats share = weight * mask[joint];
                const Quats difference = inverse(reference[joint].rotation) * pose[joint].rotation;
                base[joint].rotation = base[joint].rotation * mix(Quats(Quat()), difference, share);
                base[joint].position += (pose[joint].position - reference[joint].position) * share;
            }
        }
    });
}

}  // namespace throng
