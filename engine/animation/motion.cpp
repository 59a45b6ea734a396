#include "engine/animation/motion.h"

#include "engine/core/quick_math.h"

namespace throng {
namespace {

/// Frames over which the velocity at an end is measured.
constexpr int kEndSpan = 8;

Placement interpolate_root(const Motion& motion, float frame) {
    const int before = std::clamp(static_cast<int>(frame), 0, motion.frame_count() - 2);
    return mix(motion.root[before], motion.root[before + 1], frame - static_cast<float>(before));
}

Placement follow_on(const Placement& start, const Placement& move) {
    return {start.position + quick_rotate(move.position, start.heading), start.heading + move.heading};
}

}  // namespace

Placement root_at(const Motion& motion, float frame) {
    const int last = motion.frame_count() - 1;
    const auto end = static_cast<float>(last);
    if (frame >= 0 && frame <= end) {
        return interpolate_root(motion, frame);
    }
    if (motion.loops) {
        const int laps = static_cast<int>(std::floor(frame / end));
        const Placement lap = laps > 0 ? motion.root[last] : relative(motion.root[last], {});
        Placement root = interpolate_root(motion, frame - static_cast<float>(laps) * end);
        for (int done = 0; done < std::abs(laps); ++done) {
            root = follow_on(lap, root);
        }
        return root;
    }
    const int span = std::min(kEndSpan, last);
    const int edge = frame < 0 ? 0 : last;
    const int first = frame < 0 ? 0 : last - span;
    const Vec2 step =
        (motion.root[first + span].position - motion.root[first].position) / static_cast<float>(span);
    return {motion.root[edge].position + step * (frame - static_cast<float>(edge)),
            motion.root[edge].heading};
}

float shown_frame(const Motion& motion, float frame) {
    const auto end = static_cast<float>(motion.frame_count() - 1);
    if (frame >= 0 && frame < end) {
        return frame;
    }
    return std::clamp(motion.loops ? frame - end * std::floor(frame / end) : frame, 0.0F, end);
}

}  // namespace throng
