#include "engine/graph/blend_space/blend_player.h"

#include <bit>

#include "engine/graph/blend_space/blend_mix.h"

namespace throng {
namespace {

constexpr float kHalfLivesToSettle = 3.3F;
constexpr float kFaintest = 2e-3F;      ///< A weight that has faded to this is dropped.
constexpr float kFaintestGait = 0.04F;  ///< With less weight on steps than this, the body stands.
constexpr float kAimResponse = 0.2F;    ///< The share of a change that is taken up each tick.
constexpr float kPlantedShare = 0.6F;
constexpr float kMostCatchUp = 0.3F;  ///< The share of a leader's cadence that goes to getting in step.

constexpr float kMostLean = radians(14);
constexpr float kLeastLift = 0.45F;
constexpr float kMostLift = 1.8F;

/// Where a part is shown at the end of this tick, and how many frames it has played in it.
struct Playhead {
    float frame = 0;
    float frames = 0;
};

using Playheads = std::array<Playhead, BlendState::kMostParts>;

void ease_weights(const BlendWeights& wanted, const SpringStep& spring, BlendState& state) {
    std::array<float, BlendState::kMostParts> targets{};
    for (const SampleWeight& item : wanted) {
        int index = 0;
        while (index < state.part_count && state.parts[index].sample != item.sample) {
            ++index;
        }
        if (index == state.part_count && index < BlendState::kMostParts) {
            state.parts[state.part_count++] = {item.sample};
        }
        // With no room, it waits for another to fade out.
        if (index < state.part_count) {
            targets[index] = item.weight;
        }
    }
    int kept = 0;
    for (int index = 0; index < state.part_count; ++index) {
        BlendState::Part& part = state.parts[index];
        part.aim = mix(part.aim, targets[index], kAimResponse);
        part.weight.follow(spring, part.aim);
        const bool is_last = kept == 0 && index + 1 == state.part_count;
        if (targets[index] > 0 || std::max(part.weight.value, part.aim) > kFaintest || is_last) {
            state.parts[kept++] = part;
        }
    }
    state.part_count = kept;
    state.island = wanted.island;
}

float phase_of(const BlendState& state) {
    return (static_cast<float>(state.step % 2) + state.fraction) / 2;
}

void advance_steps(float steps, BlendState& state) {
    const float whole = std::floor(state.fraction + steps);
    state.fraction += steps - whole;
    state.step += static_cast<int>(whole);
}

float rate_of(const Gait& gait, const BlendMix& blend, float tempo) {
    return std::max(gait.cycles_per_s * kTickSeconds * blend.stride_frames / tempo, 0.1F);
}

/// The steps to play in this tick.
float steps_to_play(const BlendMix& blend, const BlendState& state, const Cue& cue, float frames) {
    if (!cue.follow || !cue.gait) {
        return std::min(frames / blend.step_frames(state.step), 1.0F);
    }
    const float cycles = std::clamp(cue.gait->cycles_per_s * kTickSeconds, 0.0F, 0.25F);
    const float behind = std::remainder(cue.gait->phase - phase_of(state) - cycles, 1.0F);
    return 2 * (cycles + std::clamp(behind, -kMostCatchUp * cycles, kMostCatchUp * cycles));
}

Playheads advance(const BlendMix& blend, float steps, float frames, BlendState& state) {
    const int step = state.step;
    const float fraction = state.fraction;
    advance_steps(steps, state);
    state.clock += frames;
    Playheads heads;
    Playhead* head = heads.data();
    for (const BlendMix::Part& part : blend.parts()) {
        if (part.in_step) {
            const float frame = blend.frame_of(part, state.step, state.fraction);
            const float before = blend.frame_of(part, step, fraction);
            *head++ = {frame, std::max(std::remainder(frame - before, part.cycle->frames()), 0.0F)};
        } else {
            *head++ = {static_cast<float>(std::fmod(state.clock, part.cycle->frames())), frames};
        }
    }
    return heads;
}

/// Only the samples that step have a say, unless they are too faint to lift a foot.
std::uint8_t planted_feet(const BlendMix& blend, const Playheads& heads) {
    const bool walks = blend.stepping > kFaintestGait;
    std::array<float, kMaxLegs> planted{};
    const Playhead* head = heads.data();
    for (const BlendMix::Part& part : blend.parts()) {
        const Motion& motion = *part.cycle->motion;
        const int frame = static_cast<int>(std::lround((head++)->frame));
        for (int leg = 0; leg < kMaxLegs && motion.locks_feet && !(walks && part.cycle->steps.empty());
             ++leg) {
            planted[leg] += is_planted(motion, frame, leg) ? part.weight : 0;
        }
    }
    unsigned feet = 0;
    for (int leg = 0; leg < kMaxLegs; ++leg) {
        feet |= planted[leg] > kPlantedShare * (walks ? blend.stepping : 1) ? 1U << leg : 0;
    }
    return static_cast<std::uint8_t>(feet);
}

/// Root motion is blended a tick at a time in the body's own frame, so nothing adds up over a long blend.
Placement play_parts(const BlendMix& blend, const Playheads& heads, PoseProgram& program) {
    Placement step;
    const Playhead* head = heads.data();
    for (const BlendMix::Part& part : blend.parts()) {
        const Motion& motion = *part.cycle->motion;
        program.sample(motion, head->frame, head->frames);
        program.weigh(part.weight);
        const float from = shown_frame(motion, head->frame - head->frames);
        const Placement own = root_motion(motion, from, from + head->frames, part.weight);
        step = {step.position + own.position, step.heading + own.heading * part.weight};
        ++head;
    }
    program.blend(static_cast<int>(blend.parts().size()));
    return step;
}

/// Arms swing less when their pose of a step later is mixed in: by a half, not at all.
void calm_arms(const BlendMix& blend, const BlendState& state, const Playheads& heads, float share,
               std::span<const float> arms, PoseProgram& program) {
    const Playhead* head = heads.data();
    for (const BlendMix::Part& part : blend.parts()) {
        program.sample(*part.cycle->motion,
                       part.in_step ? blend.frame_of(part, state.step + 1, state.fraction) : head->frame,
                       head->frames);
        program.weigh(part.weight);
        ++head;
    }
    program.blend(static_cast<int>(blend.parts().size()));
    program.overlay(share, arms);
}

bool warps(const BlendSpace& space) {
    return space.options().warp && std::any_of(space.axes().begin(), space.axes().end(),
                                               [](const auto& axis) { return axis.kind != AxisKind::free; });
}

/// Without an axis for its speed, a space keeps its samples' own.
SteadyMotion wanted_motion(const BlendSpace& space, const BlendMix& blend, const BlendState& state) {
    if (!warps(space)) {
        return blend.motion;
    }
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

Warp make_warp(const BlendMix& blend, const BlendState& state, const Playheads& heads,
               const SteadyMotion& wanted) {
    const float rate = state.rate.value;
    Warp warp{{rotate(blend.motion.velocity, state.hips_turn.value) * rate, blend.motion.turn_rad_s * rate},
              wanted,
              state.hips_turn.value};
    const float pull =
        length(wanted.velocity) * wanted.turn_rad_s - length(warp.own.velocity) * warp.own.turn_rad_s;
    // The direction of travel, and so the side to lean to, whirls round in a body that all but stands.
    warp.lean =
        kMostLean * std::tanh(pull / kGravity / kMostLean) * smoothstep(0, 1, length(wanted.velocity));
    // A slowed run kicks less high, and a faint walk must still clear the ground.
    warp.lift = mix(1, std::min(1 / std::sqrt(blend.stepping + 1e-6F), kMostLift),
                    smoothstep(0, 4 * kFaintestGait, blend.stepping)) *
                mix(1, std::clamp(stride_share(blend, wanted, rate), kLeastLift, 1.0F), blend.running);
    const Playhead* head = heads.data();
    for (const BlendMix::Part& part : blend.parts()) {
        const float frame = (head++)->frame;
        if (!part.cycle->steps.empty()) {
            const auto& times = part.cycle->stance_times;
            const int before = std::min(static_cast<int>(frame), static_cast<int>(times.size()) - 2);
            const float share = part.weight / std::max(blend.stepping, kFaintestGait) / (part.pace * rate);
            for (int leg = 0; leg < kMaxLegs; ++leg) {
                warp.stance_times[leg] += share * mix(times[before][leg], times[before + 1][leg],
                                                      frame - static_cast<float>(before));
            }
        }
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
      arms_(space.rig().skeleton.size()) {
    const Rig& rig = space.rig();
    for (int joint = 0; rig.humanoid && joint < rig.skeleton.size(); ++joint) {
        for (const Role arm : {Role::left_upper_arm, Role::right_upper_arm}) {
            arms_[joint] += rig.skeleton.descends_from(joint, (*rig.humanoid)[arm]) ? 1 : 0;
        }
    }
}

BlendState BlendPlayer::start(const BlendRequest& request, const Cue& cue) const {
    BlendState state{.velocity = {request.motion.velocity}, .turn_rad_s = {request.motion.turn_rad_s}};
    const BlendWeights weights = space_.weights_at(request.point);
    for (const SampleWeight& item : weights) {
        state.parts[state.part_count++] = {item.sample, {item.weight}, item.weight};
    }
    state.island = weights.island;
    state.point = request.point;

    const BlendMix blend(space_, state);
    const SteadyMotion wanted = wanted_motion(space_, blend, state);
    const bool joins = cue.gait && blend.stepping > kFaintestGait;
    state.rate.value = joins           ? rate_of(*cue.gait, blend, request.tempo)
                       : warps(space_) ? play_rate_for(blend, wanted)
                                       : 1;
    state.hips_turn.value = hips_turn_for(blend, wanted);
    const float phase = cue.gait ? cue.gait->phase - cue.gait->cycles_per_s * kTickSeconds : cue.start;
    advance_steps(2 * (phase - std::floor(phase)), state);
    state.clock = cue.start * blend.parts().front().cycle->frames();
    return state;
}

NodeOutput BlendPlayer::play(const BlendRequest& request, const Cue& cue, BlendState& state,
                             PoseProgram& program) const {
    ease_weights(space_.weights_at(request.point, state.island), spring_, state);
    state.velocity.follow(spring_, request.motion.velocity);
    state.turn_rad_s.follow(spring_, request.motion.turn_rad_s);
    state.point = request.point;

    const BlendMix blend(space_, state);
    const bool warped = warps(space_);
    SteadyMotion wanted = wanted_motion(space_, blend, state);
    state.rate.follow(spring_, cue.follow && cue.gait && blend.in_step
                                   ? rate_of(*cue.gait, blend, request.tempo)
                               : warped ? play_rate_for(blend, wanted)
                                        : 1);
    state.hips_turn.follow(spring_, hips_turn_for(blend, wanted));
    const float frames = state.rate.value * request.tempo;
    const float steps = blend.in_step ? steps_to_play(blend, state, cue, frames) : 0;
    const Playheads heads = advance(blend, steps, frames, state);
    state.progress += blend.in_step ? steps / 2 : frames / blend.parts().front().cycle->frames();

    Placement step = play_parts(blend, heads, program);
    if (!warped) {
        wanted = {wanted.velocity * state.rate.value, wanted.turn_rad_s * state.rate.value};
    } else if (blend.stepping > 0) {
        const float calm = blend.running * saturate(1 - stride_share(blend, wanted, state.rate.value)) / 2;
        if (calm > kFaintest && blend.in_step && space_.rig().humanoid) {
            calm_arms(blend, state, heads, calm, arms_, program);
        }
        const Warp warp = make_warp(blend, state, heads, wanted);
        program.modify(*this, std::bit_cast<ModifierArguments>(warp));
        const float seconds = request.tempo * kTickSeconds;
        step = {rotate(step.position, warp.hips_turn) + (wanted.velocity - warp.own.velocity) * seconds,
                step.heading + (wanted.turn_rad_s - warp.own.turn_rad_s) * seconds};
    }
    const bool has_gait = blend.in_step && blend.stepping > kFaintestGait;
    return {.step = step,
            .ahead = wanted.after(kLookAheadSeconds * request.tempo),
            .contacts = space_.options().lock_feet ? planted_feet(blend, heads) : std::uint8_t{0},
            .gait = has_gait ? std::optional(Gait{phase_of(state), steps / 2 * kTickHz}) : std::nullopt,
            .progress = state.progress,
            .steerable = warped ? 0.0F : 1.0F,
            .loops = true};
}

SteadyMotion BlendPlayer::own_motion(const BlendState& state) const {
    return BlendMix(space_, state).motion;
}

void BlendPlayer::apply(const ModifierArguments& arguments, PoseSpan local) const {
    space_.warper().apply(std::bit_cast<Warp>(arguments), local);
}

}  // namespace throng
