#include "engine/animation/clip.h"

#include <array>

namespace throng {
namespace {

struct Between {
    int frame;
    float share;
};

Between locate(const Clip& clip, float time_s) {
    const float at = std::clamp(time_s * clip.fps, 0.0F, static_cast<float>(clip.frame_count() - 1));
    const int frame = std::min(static_cast<int>(at), std::max(clip.frame_count() - 2, 0));
    return {frame, at - static_cast<float>(frame)};
}

/// Catmull-Rom weights of four frames. A missing neighbour is continued in a straight line.
std::array<float, 4> cubic_weights(float t, bool has_before, bool has_after) {
    std::array<float, 4> weights{t * (-0.5F + t * (1 - 0.5F * t)), 1 + t * t * (-2.5F + 1.5F * t),
                                 t * (0.5F + t * (2 - 1.5F * t)), t * t * (-0.5F + 0.5F * t)};
    if (!has_before) {
        weights = {0, weights[1] + 2 * weights[0], weights[2] - weights[0], weights[3]};
    }
    if (!has_after) {
        weights = {weights[0], weights[1] - weights[3], weights[2] + 2 * weights[3], 0};
    }
    return weights;
}

}  // namespace

void sample_linear(const Clip& clip, float time_s, PoseSpan local) {
    const auto [frame, share] = locate(clip, time_s);
    const PoseView from = clip.frame(frame);
    const PoseView to = clip.frame(std::min(frame + 1, clip.frame_count() - 1));
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        local[joint] = mix(from[joint], to[joint], share);
    }
}

void sample_cubic(const Clip& clip, float time_s, PoseSpan local) {
    const auto [frame, share] = locate(clip, time_s);
    const int last = clip.frame_count() - 1;
    const std::array<float, 4> weights = cubic_weights(share, frame > 0, frame + 2 <= last);
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        const Transform& centre = clip.frame(frame)[joint];
        Quat rotation{0, 0, 0, 0};
        Vec3 position = centre.position;
        for (int tap = 0; tap < 4; ++tap) {
            const Transform& key = clip.frame(std::clamp(frame + tap - 1, 0, last))[joint];
            const Quat q = nearest(key.rotation, centre.rotation);
            const float weight = weights[tap];
            rotation = {rotation.x + q.x * weight, rotation.y + q.y * weight, rotation.z + q.z * weight,
                        rotation.w + q.w * weight};
            position += (key.position - centre.position) * weight;
        }
        local[joint] = {normalized(rotation), position};
    }
}

}  // namespace throng
