// How a reaction starts, and what it asks of the step. What the step makes of it is in reaction_poses.cpp.
#include "engine/crowd/physics/reactions.h"

#include "engine/crowd/physics/reacting_agent.h"

namespace throng {
namespace {

constexpr float kFallingTwist = 70;  ///< Newton metre seconds.
constexpr float kFullShock = 130;    ///< Newton seconds.
constexpr float kLimpStrength = 0.02F;
constexpr float kBracingSeconds = 1.4F;

constexpr Posture kBalancing{.shoulder = 25, .elbow = 35, .arm_spread = 55};
constexpr Posture kBracing{
    .back = 20, .head = 15, .shoulder = 55, .elbow = 45, .hip = 35, .knee = 50, .arm_spread = 35};

MuscleTone tone_of(const Reaction& reaction) {
    if (reaction.phase == Reaction::Phase::upright) {
        return {.strength = mix(0.1F, 1, square(reaction.strength)) *
                            mix(1, 0.23F, smoothstep(0, 0.6F, reaction.shock)),
                .weight_borne = reaction.strength,
                .posture = kBalancing,
                .arm_posture_share = 0.8F * reaction.shock};
    }
    const float bracing =
        reaction.phase == Reaction::Phase::down ? smoothstep(kBracingSeconds, 0.4F, reaction.seconds) : 0;
    const float share = 0.7F * std::min(bracing, smoothstep(0, 0.25F, reaction.seconds));
    return {
        .strength = 0.4F * bracing, .posture = kBracing, .posture_share = share, .arm_posture_share = share};
}

/// Slows a stagger, and moves the agent by it.
void stagger_on(CrowdState& state, Reaction& reaction) {
    constexpr float kLeastBraking = 1.3F;  // Metres a second, each second.
    constexpr float kBrakingRate = 0.8F;
    constexpr float kRecoverySeconds = 1.1F;
    constexpr float kTurnForTwist = 0.1F;  // Radians a second, for each newton metre second.
    const float speed = length(reaction.velocity);
    shove_agent(state, reaction.agent, reaction.velocity * kTickSeconds);
    reaction.velocity = clamp_length(
        reaction.velocity, std::max(speed - (kLeastBraking + kBrakingRate * speed) * kTickSeconds, 0.0F));
    if (reaction.holds) {
        float& heading = state.agents.placement[reaction.agent].heading;
        heading = wrap_angle(heading + reaction.twist.y * kTurnForTwist * kTickSeconds);
    }
    reaction.twist = length(reaction.twist) > 1 ? reaction.twist * (1 - 3 * kTickSeconds) : Vec3{};
    reaction.shock = std::max(reaction.shock - kTickSeconds / kRecoverySeconds, 0.0F);
    if (reaction.holds && reaction.staggers()) {
        state.poses.free_feet(reaction.agent);
    }
}

template <typename Condition>
void drop_reactions(CrowdState& state, const Condition& should_go) {
    const Agents& agents = state.agents;
    std::erase_if(state.physics.reactions, [&](Reaction& reaction) {
        const int agent = reaction.agent;
        if (agent >= agents.size() || agents.present[agent] == 0 || agents.serial[agent] != reaction.serial) {
            return true;
        }
        if (!should_go(reaction)) {
            return false;
        }
        hold_agent(state, reaction, false);
        return true;
    });
}

}  // namespace

void drop_stale_reactions(CrowdState& state) {
    drop_reactions(state, [&](const Reaction& reaction) {
        const int agent = reaction.agent;
        return reaction.character != state.cast->members[state.member_of(agent)].character.id ||
               reaction.scale != state.agents.situation[agent].scale ||
               reaction.shown.size() != state.pose_of(agent).size() ||
               (reaction.holds && state.agents.held[agent] == 0);  // Its row was started again.
    });
}

void drop_reaction(CrowdState& state, int agent) {
    drop_reactions(state, [agent](const Reaction& reaction) { return reaction.agent == agent; });
}

Reactions::Reactions(PhysicsWorld& world, CrowdState& state, Stage* stage, int most_ragdolls)
    : world_(world), state_(state), stage_(stage), most_ragdolls_(most_ragdolls) {}

const RagdollPlan* Reactions::plan_of(int agent) {
    const int member = state_.member_of(agent);
    if (!plans_.contains(member)) {
        plans_[member] = plan_ragdoll(state_.cast->members[member].character);
    }
    return plans_[member] ? &*plans_[member] : nullptr;
}

Reaction& Reactions::reaction_for(int agent) {
    std::vector<Reaction>& reactions = state_.physics.reactions;
    auto at = std::partition_point(reactions.begin(), reactions.end(),
                                   [agent](const Reaction& other) { return other.agent < agent; });
    if (at == reactions.end() || at->agent != agent) {
        ragdolls_.erase(agent);
        at = reactions.insert(at, {agent, state_.agents.serial[agent],
                                   state_.cast->members[state_.member_of(agent)].character.id,
                                   state_.agents.situation[agent].scale});
        read_world_pose(state_, agent, at->shown);
    }
    return *at;
}

Ragdoll* Reactions::ragdoll_of(const Reaction& reaction) {
    const RagdollPlan* plan = reaction.simulated ? plan_of(reaction.agent) : nullptr;
    if (plan == nullptr || reaction.limb_count > plan->limb_count()) {
        return nullptr;
    }
    const PoseView pose = reaction.phase == Reaction::Phase::upright ? reaction.shown : reaction.fallen;
    const auto bodies = std::span(reaction.bodies).first(reaction.limb_count);
    return &ragdolls_.try_emplace(reaction.agent, world_, *plan, reaction.scale, pose, bodies).first->second;
}

/// One that lies asleep can do without its bodies, and gives way.
bool Reactions::claim_place(Reaction& reaction) {
    if (reaction.simulated || is_full_ || plan_of(reaction.agent) == nullptr) {
        return reaction.simulated;
    }
    int taken = 0;
    Reaction* sleeper = nullptr;
    for (Reaction& other : state_.physics.reactions) {
        taken += other.simulated ? 1 : 0;
        sleeper = other.simulated && other.bodies[0].asleep ? &other : sleeper;
    }
    if (taken >= most_ragdolls_ && sleeper != nullptr) {
        give_up_place(*sleeper);
        --taken;
    }
    reaction.simulated = taken < most_ragdolls_;
    is_full_ = !reaction.simulated;
    return reaction.simulated;
}

void Reactions::give_up_place(Reaction& reaction) {
    reaction.simulated = false;
    ragdolls_.erase(reaction.agent);
}

/// In the shown pose. Limbs that had bodies keep their speed.
void Reactions::start_bodies(Reaction& reaction, int limb_count) {
    if (const auto old = ragdolls_.find(reaction.agent); old != ragdolls_.end()) {
        old->second.read(reaction.bodies);
        ragdolls_.erase(old);
    }
    const RagdollPlan& plan = *plan_of(reaction.agent);
    for (int limb = 0; limb < limb_count; ++limb) {
        BodyState& body = reaction.bodies[limb];
        if (limb >= reaction.limb_count) {
            body = {.velocity = at_height(state_.agents.velocity[reaction.agent] + reaction.velocity)};
        }
        body.place = plan.body_in(reaction.shown, limb, reaction.scale);
    }
    reaction.limb_count = limb_count;
}

/// False where the budget has no place for it.
bool Reactions::knock_down(Reaction& reaction) {
    if (!claim_place(reaction)) {
        return false;
    }
    if (reaction.phase == Reaction::Phase::upright || reaction.phase == Reaction::Phase::rising) {
        start_bodies(reaction, plan_of(reaction.agent)->limb_count());
        reaction.fallen = reaction.shown;
        reaction.seconds = 0;
    }
    reaction.seconds = reaction.phase == Reaction::Phase::gathering ? kBracingSeconds : reaction.seconds;
    reaction.phase = Reaction::Phase::down;
    reaction.velocity = {};
    reaction.still_s = 0;
    state_.agents.situation[reaction.agent].performance = {};
    return true;
}

/// For one that stays on its feet.
void Reactions::shake(Reaction& reaction, const Impulse& impulse) {
    constexpr float kSteppingSpeed = 0.3F;
    constexpr float kSteppingTwist = 6;
    if (reaction.limb_count == 0 && claim_place(reaction)) {
        start_bodies(reaction, plan_of(reaction.agent)->upper_limb_count());
    }
    reaction.shock =
        saturate(reaction.shock + (length(impulse.linear) + 4 * length(impulse.angular)) / kFullShock);
    if (state_.agents.rooted[reaction.agent] != 0 && !reaction.holds) {
        return;
    }
    reaction.velocity =
        clamp_length(reaction.velocity + on_ground(impulse.linear) / kAgentMassKg, kFallingSpeed);
    reaction.still_s = 0;
    if (length(reaction.velocity) > kSteppingSpeed || std::abs(reaction.twist.y) > kSteppingTwist) {
        hold_agent(state_, reaction, true);
    }
}

void Reactions::push(int agent, Push& push) {
    Reaction& reaction = reaction_for(agent);
    const RagdollPlan* plan = plan_of(agent);
    Transform middle = root_of(state_, agent);
    if (plan != nullptr) {
        middle.position = plan->body_in(reaction.shown, plan->chest, reaction.scale).position;
    }
    const Impulse impulse = next_impulse(push, middle);
    reaction.twist += impulse.angular;
    const bool lies = reaction.phase == Reaction::Phase::down || reaction.phase == Reaction::Phase::gathering;
    const bool is_hard =
        length(at_height(reaction.velocity) + impulse.linear / kAgentMassKg) >= kFallingSpeed ||
        length(reaction.twist) >= kFallingTwist;
    if ((lies || is_hard) && knock_down(reaction)) {
        reaction.twist = {};
        hold_agent(state_, reaction, reaction.holds || !lies);
    } else if (reaction.phase == Reaction::Phase::upright) {
        shake(reaction, impulse);
    }
    if (Ragdoll* ragdoll = ragdoll_of(reaction)) {
        ragdoll->push(impulse.linear, impulse.point, impulse.angular);
    }
}

void Reactions::ask_strength(int agent, float strength) {
    const bool is_new = state_.physics.reaction_of(agent) == nullptr;
    if (is_new && (is_full_ || plan_of(agent) == nullptr)) {
        return;
    }
    Reaction& reaction = reaction_for(agent);
    reaction.strength = strength < kLimpStrength ? 0 : strength;
    if (reaction.strength == 0 && reaction.phase != Reaction::Phase::down) {
        knock_down(reaction);
    } else if (reaction.phase == Reaction::Phase::upright && reaction.limb_count == 0 &&
               claim_place(reaction)) {
        start_bodies(reaction, plan_of(agent)->upper_limb_count());
    }
    if (reaction.strength == 0 && reaction.phase == Reaction::Phase::down) {
        hold_agent(state_, reaction, false);  // It may be its behaviour that is to end this.
    }
}

void Reactions::prepare_step() {
    std::erase_if(ragdolls_,
                  [&](const auto& entry) { return state_.physics.reaction_of(entry.first) == nullptr; });
    for (Reaction& reaction : state_.physics.reactions) {
        const bool is_upright = reaction.phase == Reaction::Phase::upright;
        if (is_upright) {
            stagger_on(state_, reaction);
        }
        if (Ragdoll* ragdoll = ragdoll_of(reaction)) {
            read_world_pose(state_, reaction.agent, animated_);
            ragdoll->drive(is_upright ? animated_ : reaction.fallen, tone_of(reaction));
        }
    }
}

}  // namespace throng
