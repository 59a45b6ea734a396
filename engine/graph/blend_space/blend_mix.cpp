#include "engine/graph/blend_space/blend_mix.h"

#include "engine/core/quick_math.h"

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

/// A weight counts in full from twice BlendState::kFaintest, and fades out below that.
float heard_weight(float weight) {
    return std::min(weight, 2 * (weight - BlendState::kFaintest));
}

}  // namespace

BlendMix::BlendMix(const BlendSpace& space, const BlendState& state) {
    float total = 0;
    for (int index = 0; index < state.part_count; ++index) {
        const BlendState::Part& part = state.parts[index];
        const float weight = std::max(heard_weight(part.weight.value), 0.0F);
        parts_[count_] = {&space.samples()[part.sample].cycle, nullptr, weight, index};
        count_ += weight > 0 ? 1 : 0;
        total += weight;
    }
    if (count_ == 0) {
        count_ = 1;
        total = parts_[0].weight = 1;
    }
    // Sums over those that step, in which one that is in step counts by its stride's length.
    const bool syncs = space.options().sync;
    const float scale = 1 / total;
    float frames = 0;
    SteadyMotion paced;
    float paced_speed = 0;
    for (Part& part : std::span(parts_).first(count_)) {
        const Cycle& cycle = *part.cycle;
        const float weight = part.weight *= scale;
        if (cycle.stride_frames > 0) {
            stepping += weight;
            travelling += cycle.gait != GaitKind::standing ? weight : 0;
            running += cycle.gait == GaitKind::running ? weight : 0;
            frames += weight * cycle.stride_frames;
        }
        if (cycle.stride_frames > 0 && syncs) {
            paced.velocity += cycle.velocity * (weight * cycle.stride_frames);
            paced.turn_rad_s += cycle.turn_rad_s * (weight * cycle.stride_frames);
            paced_speed += cycle.speed_m_s * (weight * cycle.stride_frames);
        } else {
            motion.velocity += cycle.velocity * weight;
            motion.turn_rad_s += cycle.turn_rad_s * weight;
            speed_m_s += cycle.speed_m_s * weight;
        }
    }
    if (stepping > 0) {
        travelling /= stepping;
        running /= stepping;
        stride_frames = frames / stepping;
        const float pace = stepping / frames;
        motion = {motion.velocity + paced.velocity * pace, motion.turn_rad_s + paced.turn_rad_s * pace};
        speed_m_s += paced_speed * pace;
        in_step = syncs;
    }
    go_to_step(state.step);
}

void BlendMix::go_to_step(int step) {
    if (!in_step) {
        return;
    }
    float frames = 0;
    std::array<float, 2> before{};
    std::array<float, 2> after{};
    for (Part& part : std::span(parts_).first(count_)) {
        const std::vector<CycleStep>& steps = part.cycle->steps;
        if (!steps.empty()) {
            part.step = &steps[static_cast<unsigned>(step) % static_cast<unsigned>(steps.size())];
            frames += part.weight * part.step->frames;
            const float weight = part.step->lift_off > 0 ? part.weight : 0;
            const std::size_t kind = part.cycle->gait == GaitKind::running ? 1 : 0;
            before[kind] += weight * part.step->lift_off;
            after[kind] += weight * (1 - part.step->lift_off);
        }
    }
    step_frames_ = frames / stepping;
    odds_against_ = {after[0] / std::max(before[0], 1e-20F), after[1] / std::max(before[1], 1e-20F)};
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

float fastest_turn(const BlendSpace& space) {
    float fastest = kFastestTurn;
    for (const BlendSample& sample : space.samples()) {
        fastest = std::max(fastest, kFastestStepsToTurn * std::abs(sample.cycle.turn_rad_s));
    }
    return fastest;
}

SteadyMotion within_reach(const BlendMix& blend, const SteadyMotion& wanted) {
    return {clamp_length(wanted.velocity, blend.speed_m_s * kFastestRate * kLongestStride),
            wanted.turn_rad_s * saturate(blend.stepping / kLeastStepping)};
}

float hips_turn_for(const BlendMix& blend, const SteadyMotion& wanted) {
    float angle = quick_heading(to_local(wanted.velocity, blend.motion.velocity));
    angle = std::abs(angle) > kBackwards ? wrap_angle(angle + kPi) : angle;
    const float speed = std::min(length(wanted.velocity), length(blend.motion.velocity));
    return std::clamp(angle, -kMostHipsTurn, kMostHipsTurn) * smoothstep(0.15F, 0.8F, speed);
}

}  // namespace throng
