#include "engine/graph/nodes/mixing.h"

#include "engine/graph/nodes/transition.h"

namespace throng {
namespace {

/// A foot is locked where so much of the blend has it planted. At a half, it would be held in mid-air.
constexpr float kPlantedShare = 0.7F;
constexpr float kSettled = 1e-3F;
constexpr float kLeap = 0.1F;  ///< Of a weight in one tick.

Placement add_share(const Placement& sum, const Placement& part, float weight) {
    return {sum.position + part.position * weight, sum.heading + part.heading * weight};
}

}  // namespace

std::optional<Gait> a_tick_later(const std::optional<Gait>& gait) {
    if (!gait) {
        return std::nullopt;
    }
    const float phase = gait->phase + gait->cycles_per_s * kTickSeconds;
    return Gait{phase - std::floor(phase), gait->cycles_per_s};
}

Cue following(Cue cue, const std::optional<Gait>& gait) {
    if (gait) {
        cue.gait = gait;
        cue.follow = true;
    }
    return cue;
}

void carry_jump(const NodeOutput& part, NodeOutput& whole) {
    if (part.jumped && !whole.jumped) {
        whole.jumped = true;
        whole.blend_half_life_s = part.blend_half_life_s;
    }
}

NodeOutput PoseMixer::play(const PoseNode& node, Cue cue, float weight) {
    cue.weight *= weight;
    const NodeOutput part =
        node.play(context_, sync_ && !cue.follow ? following(cue, mixed_.gait) : cue, program_);
    program_.weigh(weight);
    if (count_++ == 0) {
        mixed_ = part;
        mixed_.step = mixed_.ahead = {};
        mixed_.steerable = 0;
    }
    mixed_.step = add_share(mixed_.step, part.step, weight);
    mixed_.ahead = add_share(mixed_.ahead, part.ahead, weight);
    mixed_.steerable += part.steerable * weight;
    mixed_.gait = mixed_.gait ? mixed_.gait : part.gait;
    carry_jump(part, mixed_);
    for (int leg = 0; leg < kMaxLegs; ++leg) {
        planted_[leg] += (part.contacts >> leg & 1) != 0 ? weight : 0;
    }
    return part;
}

NodeOutput PoseMixer::finish() {
    program_.blend(count_);
    mixed_.contacts = 0;
    for (int leg = 0; leg < kMaxLegs; ++leg) {
        mixed_.contacts |= planted_[leg] > kPlantedShare ? 1 << leg : 0;
    }
    return mixed_;
}

PropertyType Easing::property() {
    return {"smoothing_s",
            "Smoothing, seconds",
            "How long a sudden change of weight takes to be followed.",
            0.3F,
            0,
            5,
            true};
}

Easing::Easing(float seconds)
    : instant_(seconds < kTickSeconds), spring_(inertial_half_life_s(seconds), kTickSeconds) {}

bool Easing::follow(EasedWeight& weight, float target) const {
    float lag = weight.value - target;
    if (instant_ || (std::abs(lag) < kSettled && std::abs(weight.velocity) * kTickSeconds < kSettled)) {
        weight = {target, 0};
        return std::abs(lag) > kLeap;
    }
    spring_.apply(lag, weight.velocity);
    weight.value = saturate(target + lag);
    return false;
}

}  // namespace throng
