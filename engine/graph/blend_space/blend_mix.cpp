#include "engine/graph/blend_space/blend_mix.h"

namespace throng {
namespace {

// Cadence follows these powers of the speed, between bounds.
constexpr float kWalkCadencePower = 0.65F;
constexpr float kRunCadencePower = 0.3F;
constexpr float kSlowestWalkRate = 0.72F;
constexpr float kSlowestRunRate = 0.85F;
constexpr float kFastestRate = 2;
constexpr float kLongestStride = 1.25F;  ///< Times the samples' own.

constexpr float kMostTurnInAStride = radians(120);  ///< Beyond the samples' own. More takes quicker steps.
constexpr float kFastestStepsToTurn = 1.4F;
constexpr float kFastestTurn = radians(180);  ///< A second, unless the samples turn faster.
constexpr float kLeastStepping = 0.05F;       ///< The weight of steps that any turn can be made with.

constexpr float kMostHipsTurn = radians(65);
constexpr float kBackwards = radians(115);  ///< Further round than this, the stride is reversed instead.

constexpr float kMostTimeWarp = 2;

const CycleStep& step_of(const Cycle& cycle, int step) {
    return cycle.steps[step % cycle.steps.size()];
}

float odds(float share) {
    return share / (1 - share);
}

}  // namespace

BlendMix::BlendMix(const BlendSpace& space, const BlendState& state) : count_(state.part_count) {
    float total = 0;
    for (int index = 0; index < count_; ++index) {
        const BlendState::Part& part = state.parts[index];
        parts_[index] = {&space.samples()[part.sample].cycle, std::max(part.weight.value, 1e-6F)};
        total += parts_[index].weight;
    }
    float frames = 0;
    for (Part& part : std::span(parts_).first(count_)) {
        part.weight /= total;
        if (!part.cycle->steps.empty()) {
            part.in_step = in_step = space.options().sync;
            stepping += part.weight;
            travelling += part.cycle->gait != GaitKind::standing ? part.weight : 0;
            running += part.cycle->gait == GaitKind::running ? part.weight : 0;
            frames += part.weight * part.cycle->stride_frames();
        }
    }
    if (stepping > 0) {
        travelling /= stepping;
        running /= stepping;
        stride_frames = frames / stepping;
    }
    for (Part& part : std::span(parts_).first(count_)) {
        part.pace = part.in_step ? part.cycle->stride_frames() / stride_frames : 1;
        motion.velocity += part.cycle->velocity * (part.weight * part.pace);
        motion.turn_rad_s += part.cycle->turn_rad_s * part.weight * part.pace;
        speed_m_s += length(part.cycle->velocity) * part.weight * part.pace;
    }
}

float BlendMix::step_frames(int step) const {
    float frames = 0;
    for (const Part& part : parts()) {
        frames += part.in_step ? part.weight * step_of(*part.cycle, step).frames : 0;
    }
    return frames / stepping;
}

float BlendMix::frame_of(const Part& part, int step, float fraction) const {
    const CycleStep& own = step_of(*part.cycle, step);
    if (own.lift_off > 0) {
        const bool runs = part.cycle->gait == GaitKind::running;
        float lift_off = 0;
        float weight = 0;
        for (const Part& other : parts()) {
            if (other.in_step && (other.cycle->gait == GaitKind::running) == runs) {
                const float at = step_of(*other.cycle, step).lift_off;
                lift_off += other.weight * at;
                weight += at > 0 ? other.weight : 0;
            }
        }
        // A smooth curve from 0 to 1 that takes the shared lift-off to its own.
        const float bend =
            std::clamp(odds(own.lift_off) / odds(lift_off / weight), 1 / kMostTimeWarp, kMostTimeWarp);
        fraction = fraction * bend / (fraction * bend + 1 - fraction);
    }
    return shown_frame(*part.cycle->motion, own.start + own.frames * fraction);
}

float play_rate_for(const BlendMix& blend, const SteadyMotion& wanted) {
    const float ratio = (length(wanted.velocity) + 1e-3F) / (blend.speed_m_s + 1e-3F);
    const float for_speed =
        std::max({std::pow(ratio, mix(kWalkCadencePower, kRunCadencePower, blend.running)),
                  mix(kSlowestWalkRate, kSlowestRunRate, blend.running), ratio / kLongestStride});
    const float for_turn =
        std::abs(wanted.turn_rad_s) * blend.stride_frames * kTickSeconds /
        (kMostTurnInAStride + std::abs(blend.motion.turn_rad_s) * blend.stride_frames * kTickSeconds);
    const float rate = std::max(mix(1, for_speed, blend.travelling), std::min(for_turn, kFastestStepsToTurn));
    return mix(1, std::min(rate, kFastestRate), saturate(blend.stepping / kLeastStepping));
}

SteadyMotion within_reach(const BlendMix& blend, const SteadyMotion& wanted) {
    const float fastest = std::max(kFastestTurn, kFastestStepsToTurn * std::abs(blend.motion.turn_rad_s)) *
                          saturate(blend.stepping / kLeastStepping);
    return {clamp_length(wanted.velocity, blend.speed_m_s * kFastestRate * kLongestStride),
            std::clamp(wanted.turn_rad_s, -fastest, fastest)};
}

float hips_turn_for(const BlendMix& blend, const SteadyMotion& wanted) {
    float angle = wrap_angle(heading_of(wanted.velocity) - heading_of(blend.motion.velocity));
    angle = std::abs(angle) > kBackwards ? wrap_angle(angle + kPi) : angle;
    const float speed = std::min(length(wanted.velocity), length(blend.motion.velocity));
    return std::clamp(angle, -kMostHipsTurn, kMostHipsTurn) * smoothstep(0.15F, 0.8F, speed);
}

}  // namespace throng
