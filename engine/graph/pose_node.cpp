#include "engine/graph/pose_node.h"

#include "engine/core/quick_math.h"

namespace throng {
namespace {

constexpr float kCatchUpSeconds = 0.4F;  ///< In which a lag behind the course's heading is made up.
constexpr float kStandingSpeed = 0.02F;

}  // namespace

AskedMotion asked_motion(const AgentContext& context) {
    if (context.asked != nullptr) {
        return *context.asked;
    }
    const Course& course = context.course;
    const float speed = length(course.velocity);
    return {speed,
            course.turn_rate +
                quick_remainder(course.heading - context.placement.heading, 2 * kPi) / kCatchUpSeconds,
            speed > kStandingSpeed
                ? quick_remainder(quick_heading(course.velocity) - context.placement.heading, 2 * kPi)
                : 0};
}

Placement root_motion(const Motion& motion, float from, float to, float stride_scale) {
    const Placement start = root_at(motion, from);
    const Placement end = root_at(motion, to);
    return {to_local(end.position - start.position, quick_direction(start.heading)) * stride_scale,
            end.heading - start.heading};
}

std::optional<Gait> gait_at(const Motion& motion, float frame, float frames_per_tick) {
    const int before = std::clamp(static_cast<int>(frame), 0, motion.frame_count() - 2);
    const float per_frame = motion.phase[before + 1] - motion.phase[before];
    if (per_frame <= 0) {
        return std::nullopt;
    }
    const float phase = motion.phase[before] + per_frame * (frame - static_cast<float>(before));
    return Gait{phase - std::floor(phase), per_frame * frames_per_tick * kTickHz};
}

std::optional<SpeedRange> PoseNode::speed_range() const {
    return inputs_.empty() ? std::nullopt : inputs_.front()->speed_range();
}

void PoseNode::leave(const AgentContext& context) const {
    for (const PoseNode* input : inputs_) {
        if (input->is_playing(context)) {
            input->leave(context);
        }
    }
}

}  // namespace throng
