#include "engine/animation/inertialisation.h"

namespace throng {
namespace {

Vec3 to_rodrigues(Quat q) {
    q = nearest(q, Quat{});
    return Vec3{q.x, q.y, q.z} / (1 + q.w);
}

Quat from_rodrigues(Vec3 p) {
    const float scale = 2 / (1 + dot(p, p));
    return {p.x * scale, p.y * scale, p.z * scale, scale - 1};
}

}  // namespace

void absorb_jump(std::span<JointOffset> offsets, const MovingPose& shown, const MovingPose& to) {
    for (std::size_t joint = 0; joint < offsets.size(); ++joint) {
        const Transform& last = shown.now[joint];
        const Transform next{last.rotation * inverse(shown.before[joint].rotation) * last.rotation,
                             last.position * 2 - shown.before[joint].position};
        JointOffset& offset = offsets[joint];
        const Vec3 before = to_rodrigues(last.rotation * inverse(to.before[joint].rotation));
        offset.rotation = to_rodrigues(normalized(next.rotation) * inverse(to.now[joint].rotation));
        // Near a half turn the parameters change sign, and their difference is no rate.
        offset.rotation_rate =
            distance(offset.rotation, before) < 1 ? (offset.rotation - before) * kTickHz : Vec3{};
        offset.position = next.position - to.now[joint].position;
        offset.position_rate = (offset.position - (last.position - to.before[joint].position)) * kTickHz;
    }
}

void decay_offsets(std::span<JointOffset> offsets, const SpringStep& step) {
    for (JointOffset& offset : offsets) {
        step.apply(offset.rotation, offset.rotation_rate);
        step.apply(offset.position, offset.position_rate);
    }
}

void add_offsets(std::span<const JointOffset> offsets, PoseSpan local) {
    for (std::size_t joint = 0; joint < offsets.size(); ++joint) {
        local[joint].rotation = from_rodrigues(offsets[joint].rotation) * local[joint].rotation;
        local[joint].position += offsets[joint].position;
    }
}

}  // namespace throng
