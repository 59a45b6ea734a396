#include "engine/graph/blend_space/blend_player.h"

#include "engine/core/lane_transfer.h"
#include "engine/core/quick_math.h"
#include "engine/graph/blend_space/blend_mix.h"

namespace throng {
namespace {

constexpr float kHalfLivesToSettle = 3.3F;
constexpr float kFaintestGait = 0.04F;  ///< With less weight on steps than this, the body stands.
constexpr float kAimResponse = 0.2F;    ///< The share of a change that is taken up each tick.
constexpr float kPlantedShare = 0.6F;
constexpr float kMostCatchUp = 0.3F;  ///< The share of a leader's cadence that goes to getting in step.

constexpr float kFaintestCalm = 5e-3F;
constexpr float kMostLean = radians(14);
constexpr float kLeastLift = 0.45F;
constexpr float kMostLift = 1.8F;

void plan_weights(const BlendWeights& wanted, BlendState& state) {
    int kept = 0;
    for (BlendState::Part part : std::span(state.parts).first(state.part_count)) {
        const bool lasts = std::max({part.weight.value, part.aim, part.planned}) > BlendState::kFaintest / 2;
        part.planned = 0;
        state.parts[kept] = part;
        kept += lasts ? 1 : 0;
    }
    for (const SampleWeight& item : wanted) {
        int index = 0;
        while (index < kept && state.parts[index].sample != item.sample) {
            ++index;
        }
        if (index == kept && index < BlendState::kMostParts && item.weight > BlendState::kFaintest) {
            state.parts[kept++] = {item.sample};
        }
        // With no room, it waits for another to fade out.
        if (index < kept) {
            state.parts[index].planned = item.weight;
        }
    }
    state.part_count = std::max(kept, 1);
    state.island = wanted.island;
}

void ease_weights(const SpringStep& spring, BlendState& state) {
    for (BlendState::Part& part : std::span(state.parts).first(state.part_count)) {
        part.aim = mix(part.aim, part.planned, kAimResponse);
        part.weight.follow(spring, part.aim);
        part.frame = part.weight.value > BlendState::kFaintest ? part.frame : -1;
    }
}

/// Asks for the frames that this tick is likely to read, well before it does.
void prefetch_frames(const BlendSpace& space, const BlendState& state) {
    for (const BlendState::Part& part : std::span(state.parts).first(state.part_count)) {
        const CycleFrame* const frames = space.samples()[part.sample].cycle.frames.data();
        prefetch_bytes(frames + static_cast<int>(part.frame + 1), 3 * sizeof(CycleFrame));
    }
}

float phase_of(const BlendState& state) {
    return (static_cast<float>(state.step % 2) + state.fraction) / 2;
}

/// Never backwards.
void advance_steps(float steps, BlendState& state) {
    const float reached = state.fraction + steps;
    const auto whole = static_cast<int>(reached);
    state.fraction = reached - static_cast<float>(whole);
    state.step += whole;
}

float rate_of(const Gait& gait, const BlendMix& blend, float tempo) {
    return std::max(gait.cycles_per_s * kTickSeconds * blend.stride_frames / tempo, 0.1F);
}

/// The steps to play in this tick.
float steps_to_play(const BlendMix& blend, const BlendState& state, const Cue& cue, float frames) {
    if (!cue.follow || !cue.gait) {
        return saturate(frames / blend.step_frames());
    }
    const float cycles = std::clamp(cue.gait->cycles_per_s * kTickSeconds, 0.0F, 0.25F);
    const float behind = quick_remainder(cue.gait->phase - phase_of(state) - cycles, 1.0F);
    return 2 * (cycles + std::clamp(behind, -kMostCatchUp * cycles, kMostCatchUp * cycles));
}

/// What the parts come to on a tick, besides their pose.
struct Footwork {
    Placement step;
    std::array<float, kMaxLegs> planted{};       ///< The weight of those that have the foot down.
    std::array<float, kMaxLegs> stance_times{};  ///< Summed by weight, at a play rate of 1.
};

/// Where a part is shown at the end of this tick, and how many frames it has played in it.
struct Playhead {
    float frame = 0;
    float frames = 0;
};

Playhead playhead_of(const BlendMix& blend, const BlendMix::Part& part, const BlendState& state, float steps,
                     float frames) {
    const float lap = part.cycle->lap_frames;
    if (part.step == nullptr) {
        const auto laps = static_cast<std::int64_t>(state.clock / lap);
        return {std::max(static_cast<float>(state.clock - static_cast<double>(laps) * lap), 0.0F), frames};
    }
    const float frame = blend.frame_of(part, state.fraction);
    const float before = state.parts[part.place].frame;
    const float since = frame - before < -lap / 2 ? frame - before + lap : frame - before;
    return {frame, before < 0 ? steps * part.step->frames : since > 0 && since < lap / 2 ? since : 0};
}

/// Root motion is blended a tick at a time in the body's own frame, so nothing adds up over a long blend.
Footwork play_parts(const BlendMix& blend, float steps, float frames, std::size_t legs, BlendState& state,
                    PoseProgram& program) {
    // Only the samples that step have a say in the feet, unless they are too faint to lift one.
    const bool walks = blend.stepping > kFaintestGait;
    Footwork sum;
    program.begin_mix();
    for (const BlendMix::Part& part : blend.parts()) {
        const Cycle& cycle = *part.cycle;
        const Playhead head = playhead_of(blend, part, state, steps, frames);
        state.parts[part.place].frame = head.frame;
        program.mix_in(*cycle.motion, head.frame, head.frames, part.weight);

        const auto whole = static_cast<int>(head.frame);
        const float share = head.frame - static_cast<float>(whole);
        const CycleFrame* const pair = &cycle.frames[whole];
        // The root's speed is that at the middle of the frames that were played.
        const Placement own = mix(pair[0].step, pair[1].step, share + (1 - head.frames) / 2);
        sum.step.position += own.position * (part.weight * head.frames);
        sum.step.heading += own.heading * (part.weight * head.frames);

        const unsigned locked = pair[share < 0.5F ? 0 : 1].locked;
        const float say = walks && cycle.stride_frames == 0 ? 0 : part.weight;
        const float timing =
            part.weight * (part.step != nullptr ? blend.stride_frames / cycle.stride_frames : 1);
        for (std::size_t leg = 0; leg < legs; ++leg) {
            sum.planted[leg] += say * static_cast<float>(locked >> leg & 1U);
            sum.stance_times[leg] +=
                timing * mix(pair[0].stance_times[leg], pair[1].stance_times[leg], share);
        }
    }
    return sum;
}

std::uint8_t planted_feet(const BlendMix& blend, const Footwork& footwork, std::size_t legs) {
    const float least = kPlantedShare * (blend.stepping > kFaintestGait ? blend.stepping : 1);
    unsigned feet = 0;
    for (std::size_t leg = 0; leg < legs; ++leg) {
        feet |= static_cast<unsigned>(footwork.planted[leg] > least) << leg;
    }
    return static_cast<std::uint8_t>(feet);
}

/// Arms swing less when their pose of a step later is mixed in: by a half, not at all.
void calm_arms(BlendMix blend, const BlendState& state, float steps, float share, std::span<const float> arms,
               PoseProgram& program) {
    blend.go_to_step(state.step + 1);
    program.begin_mix();
    for (const BlendMix::Part& part : blend.parts()) {
        const bool in_step = part.step != nullptr;
        program.mix_in(*part.cycle->motion,
                       in_step ? blend.frame_of(part, state.fraction) : state.parts[part.place].frame,
                       in_step ? steps * part.step->frames : state.rate.value, part.weight);
    }
    program.overlay(share, arms);
}

/// Without an axis for its speed, a space keeps its samples' own.
SteadyMotion wanted_motion(const BlendSpace& space, const BlendMix& blend, const BlendState& state) {
    SteadyMotion wanted{state.velocity.value, state.turn_rad_s.value};
    if (space.axis(AxisKind::speed) < 0) {
        wanted.velocity =
            space.axis(AxisKind::direction) < 0 ? blend.motion.velocity : wanted.velocity * blend.speed_m_s;
    }
    return within_reach(blend, wanted);
}

/// The wanted stride as a share of the samples' own.
float stride_share(const BlendMix& blend, const SteadyMotion& wanted, float rate) {
    return (length(wanted.velocity) + 1e-3F) / (blend.speed_m_s * rate + 1e-3F);
}

/// Much as tanh.
float levelling_off(float value) {
    const float within = std::clamp(value, -3.0F, 3.0F);
    return within * (27 + square(within)) / (27 + 9 * square(within));
}

Warp make_warp(const BlendMix& blend, const BlendState& state, const Footwork& footwork,
               const SteadyMotion& wanted, Vec2 hips) {
    const float rate = state.rate.value;
    Warp warp{{to_world(blend.motion.velocity, hips) * rate, blend.motion.turn_rad_s * rate},
              wanted,
              state.hips_turn.value};
    const float speed = length(wanted.velocity);
    const float pull = speed * wanted.turn_rad_s - length(blend.motion.velocity) * rate * warp.own.turn_rad_s;
    // The direction of travel, and so the side to lean to, whirls round in a body that all but stands.
    warp.lean = kMostLean * levelling_off(pull * (1 / kGravity / kMostLean)) * smoothstep(0, 1, speed);
    // A faint walk must still clear the ground, and a slowed run kicks less high.
    if (blend.stepping < 0.999F) {
        warp.lift = mix(1, std::min(1 / std::sqrt(blend.stepping + 1e-6F), kMostLift),
                        smoothstep(0, 4 * kFaintestGait, blend.stepping));
    }
    if (blend.running > 0) {
        warp.lift *= mix(1, std::clamp(stride_share(blend, wanted, rate), kLeastLift, 1.0F), blend.running);
    }
    const float scale = 1 / (std::max(blend.stepping, kFaintestGait) * rate);
    for (int leg = 0; leg < kMaxLegs; ++leg) {
        warp.stance_times[leg] = footwork.stance_times[leg] * scale;
    }
    return warp;
}

}  // namespace

BlendRequest request_at(const BlendSpace& space, const BlendPoint& point) {
    const int speed = space.axis(AxisKind::speed);
    const int turn = space.axis(AxisKind::turn);
    const Vec2 way = heading_direction(radians(direction_at(space.axes(), point)));
    return {point, {way * (speed < 0 ? 1 : std::abs(point[speed])), turn < 0 ? 0 : radians(point[turn])}};
}

BlendPlayer::BlendPlayer(const BlendSpace& space)
    : space_(space),
      spring_(std::max(space.options().smoothing_s / kHalfLivesToSettle, 1e-3F), kTickSeconds),
      warps_(space.options().warp &&
             std::any_of(space.axes().begin(), space.axes().end(),
                         [](const auto& axis) { return axis.kind != AxisKind::free; })),
      fastest_turn_(fastest_turn(space)),
      arms_(space.rig().skeleton.size()) {
    const Rig& rig = space.rig();
    for (int joint = 0; rig.humanoid && joint < rig.skeleton.size(); ++joint) {
        for (const Role arm : {Role::left_upper_arm, Role::right_upper_arm}) {
            arms_[joint] += rig.skeleton.descends_from(joint, (*rig.humanoid)[arm]) ? 1 : 0;
        }
    }
}

BlendState BlendPlayer::start(const BlendRequest& request, const Cue& cue) const {
    BlendState state{.velocity = {request.motion.velocity}, .turn_rad_s = {turn_for(request)}};
    const BlendWeights weights = space_.weights_at(request.point);
    for (const SampleWeight& item : weights) {
        state.parts[state.part_count++] = {item.sample, {item.weight}, item.weight, item.weight};
    }
    state.island = weights.island;
    state.point = request.point;

    const BlendMix blend(space_, state);
    const SteadyMotion wanted = warps_ ? wanted_motion(space_, blend, state) : blend.motion;
    const bool joins = cue.gait && blend.stepping > kFaintestGait;
    state.planned_rate = warps_ ? play_rate_for(blend, wanted) : 1;
    state.rate.value = joins ? rate_of(*cue.gait, blend, request.tempo) : state.planned_rate;
    state.hips_turn.value = state.planned_hips_turn = hips_turn_for(blend, wanted);
    const float phase = cue.gait ? cue.gait->phase - cue.gait->cycles_per_s * kTickSeconds : cue.start;
    advance_steps(2 * (phase - std::floor(phase)), state);
    state.clock = cue.start * blend.parts().front().cycle->lap_frames;
    return state;
}

NodeOutput BlendPlayer::play(const BlendRequest& request, const Cue& cue, BlendState& state,
                             PoseProgram& program) const {
    prefetch_frames(space_, state);
    if (request.plans) {
        plan_weights(space_.weights_at(request.point, state.island), state);
    }
    ease_weights(spring_, state);
    state.velocity.follow(spring_, request.motion.velocity);
    state.turn_rad_s.follow(spring_, turn_for(request));
    state.point = request.point;

    BlendMix blend(space_, state);
    SteadyMotion wanted = warps_ ? wanted_motion(space_, blend, state) : blend.motion;
    if (request.plans) {
        state.planned_rate = warps_ ? play_rate_for(blend, wanted) : 1;
        state.planned_hips_turn = hips_turn_for(blend, wanted);
    }
    const bool follows = cue.follow && cue.gait && blend.in_step;
    state.rate.follow(spring_, follows ? rate_of(*cue.gait, blend, request.tempo) : state.planned_rate);
    state.hips_turn.follow(spring_, state.planned_hips_turn);

    const float frames = state.rate.value * request.tempo;
    const float steps = blend.in_step ? steps_to_play(blend, state, cue, frames) : 0;
    const int last_step = state.step;
    advance_steps(steps, state);
    if (state.step != last_step) {
        blend.go_to_step(state.step);
    }
    state.clock += frames;
    state.progress += blend.in_step ? steps / 2 : frames / blend.parts().front().cycle->lap_frames;

    const std::size_t legs = space_.rig().legs.size();
    const Footwork footwork = play_parts(blend, steps, frames, legs, state, program);
    Placement step = footwork.step;
    if (!warps_) {
        wanted = {wanted.velocity * state.rate.value, wanted.turn_rad_s * state.rate.value};
    } else if (blend.stepping > 0) {
        const float calm =
            blend.running > 0
                ? blend.running * saturate(1 - stride_share(blend, wanted, state.rate.value)) / 2
                : 0;
        if (calm > kFaintestCalm && blend.in_step && space_.rig().humanoid) {
            calm_arms(blend, state, steps, calm, arms_, program);
        }
        const Vec2 hips = quick_direction(state.hips_turn.value);
        const Warp warp = make_warp(blend, state, footwork, wanted, hips);
        program.warp(space_.warper(), warp);
        const float seconds = request.tempo * kTickSeconds;
        step = {to_world(step.position, hips) + (wanted.velocity - warp.own.velocity) * seconds,
                step.heading + (wanted.turn_rad_s - warp.own.turn_rad_s) * seconds};
    }
    const bool has_gait = blend.in_step && blend.stepping > kFaintestGait;
    return {.step = step,
            .ahead = wanted.after(kLookAheadSeconds * request.tempo),
            .contacts = space_.options().lock_feet ? planted_feet(blend, footwork, legs) : std::uint8_t{0},
            .gait = has_gait ? std::optional(Gait{phase_of(state), steps / 2 * kTickHz}) : std::nullopt,
            .progress = state.progress,
            .steerable = warps_ ? 0.0F : 1.0F,
            .loops = true};
}

}  // namespace throng
