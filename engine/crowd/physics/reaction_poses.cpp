// What a step makes of each reaction: the pose that is shown, and the passage from phase to phase.
#include "engine/crowd/physics/getting_up.h"
#include "engine/crowd/physics/reacting_agent.h"
#include "engine/crowd/physics/reactions.h"

namespace throng {
namespace {

constexpr float kFadeStep = kTickSeconds / 0.3F;
constexpr float kLongestSettling = 1.5F;  ///< Seconds of steps, once a stagger has stopped.
constexpr float kStillSpeed = 0.3F;
constexpr float kStillSeconds = 0.3F;
constexpr float kLongestFall = 8;  ///< Seconds. One that is jostled for longer gets up all the same.
constexpr float kGatheringSeconds = 0.6F;
constexpr float kBlendToClipSeconds = 0.6F;
constexpr float kSinkAllowed = 0.02F;
constexpr float kLongestGetUp = 20;

FootPlaces feet_in(const RagdollPlan& plan, PoseView pose) {
    return {pose[plan.ankles[0]], pose[plan.ankles[1]]};
}

/// Under the hips while the animation still walks, and where it has them once it stands.
FootPlaces foot_homes(const CrowdState& state, const Reaction& reaction, const RagdollPlan& plan,
                      PoseView animated) {
    const float standing = smoothstep(0.4F, 0.1F, length(state.agents.velocity[reaction.agent]));
    FootPlaces homes = feet_in(plan, plan.t_pose);
    for (const int side : {kLeftFoot, kRightFoot}) {
        homes[side].position = homes[side].position * reaction.scale;
        homes[side] =
            mix(root_of(state, reaction.agent) * homes[side], animated[plan.ankles[side]], standing);
    }
    return homes;
}

FootPlaces step_feet(const CrowdState& state, Reaction& reaction, const RagdollPlan& plan,
                     PoseView animated) {
    FootPlaces feet = feet_in(plan, animated);
    if (reaction.holds) {
        const FootPlaces homes = foot_homes(state, reaction, plan, animated);
        if (reaction.stepping < 1) {
            reaction.steps = {feet_in(plan, reaction.shown), homes,
                              plan.legs[0].leg_length() * reaction.scale};
        }
        reaction.steps.advance(homes, reaction.velocity + state.agents.velocity[reaction.agent]);
    }
    reaction.stepping = reaction.holds ? 1 : std::max(reaction.stepping - kFadeStep, 0.0F);
    for (const int side : {kLeftFoot, kRightFoot}) {
        feet[side] = mix(feet[side], reaction.steps.feet()[side], smoothstep(0, 1, reaction.stepping));
    }
    return feet;
}

void enter_phase(Reaction& reaction, Reaction::Phase phase) {
    reaction.phase = phase;
    reaction.seconds = 0;
}

/// Puts the agent where its way of getting up starts from the place in which it lies.
void line_up_with_body(CrowdState& state, Stage* stage, const Reaction& reaction, const RagdollPlan& plan) {
    const int hips = plan.limbs[0].joint;
    const PoseView model = state.pose_of(reaction.agent);
    Vec3 position = reaction.shown[hips].position;
    position.y = lowest_point(plan, reaction.shown, reaction.scale);
    float heading = heading_of_trunk(plan, reaction.shown);
    if (reaction.get_up_clip) {
        heading -= heading_of_trunk(plan, model);
        position -= at_height(rotate(on_ground(model[hips].position), heading));
    } else {
        const bool on_back = lies_on_back(plan, reaction.shown);
        heading += on_back ? kPi : 0;
        position += at_height(heading_direction(heading)) *
                    ((on_back ? 0.5F : -0.3F) * plan.legs[0].leg_length() * reaction.scale);
    }
    relocate_agent(state, stage, reaction.agent, position, heading);
}

}  // namespace

void Reactions::finish_step() {
    is_full_ = false;
    std::erase_if(state_.physics.reactions, [&](Reaction& reaction) {
        if (finish(reaction)) {
            return false;
        }
        give_up_place(reaction);
        hold_agent(state_, reaction, false);
        return true;
    });
}

bool Reactions::finish(Reaction& reaction) {
    if (const Ragdoll* ragdoll = ragdoll_of(reaction)) {
        ragdoll->read(reaction.bodies);
    }
    reaction.seconds += kTickSeconds;
    const RagdollPlan* plan = plan_of(reaction.agent);
    bool goes_on = false;
    if (reaction.phase == Reaction::Phase::upright) {
        goes_on = finish_upright(reaction, plan);
    } else if (plan != nullptr && reaction.phase == Reaction::Phase::rising) {
        goes_on = finish_rising(reaction, *plan);
    } else if (plan != nullptr) {
        finish_lying(reaction, *plan);
        goes_on = true;
    }
    write_world_pose(state_, reaction.agent, reaction.shown);
    reaction.strength = 1;
    return goes_on;
}

bool Reactions::finish_upright(Reaction& reaction, const RagdollPlan* plan) {
    read_world_pose(state_, reaction.agent, animated_);
    const bool staggers = reaction.staggers();
    reaction.still_s = staggers ? 0 : reaction.still_s + kTickSeconds;
    const bool is_calm = !staggers && reaction.shock == 0 && (reaction.strength == 1 || !reaction.simulated);
    reaction.presence = saturate(reaction.presence + (is_calm ? -kFadeStep : kFadeStep));
    if (plan == nullptr) {
        reaction.shown = animated_;
        return staggers;
    }
    const FootPlaces feet = step_feet(state_, reaction, *plan, animated_);
    if (!staggers && (reaction.steps.is_settled() || reaction.still_s > kLongestSettling)) {
        hold_agent(state_, reaction, false);
    }
    reaction.shown = animated_;
    if (reaction.simulated) {
        pose_by_bodies(*plan, std::span(reaction.bodies).first(reaction.limb_count), reaction.scale,
                       reaction.shown);
        blend_limbs(*plan, animated_, smoothstep(1, 0, reaction.presence), reaction.shown);
    }
    plant_feet(*plan, feet, reaction.scale, reaction.shown);
    const float share = std::max(reaction.presence, reaction.stepping);
    blend_limbs(*plan, animated_, smoothstep(0.5F, 0, share), reaction.shown);
    return share > 0;
}

void Reactions::finish_lying(Reaction& reaction, const RagdollPlan& plan) {
    const int agent = reaction.agent;
    const auto bodies = std::span(reaction.bodies).first(std::min(reaction.limb_count, plan.limb_count()));
    reaction.shown = reaction.fallen;
    pose_by_bodies(plan, bodies, reaction.scale, reaction.shown);
    slide_agent(state_, agent, on_ground(bodies[0].place.position) - state_.agents.placement[agent].position);
    state_.agents.velocity[agent] = {};
    state_.poses.free_feet(agent);

    const bool is_still =
        std::all_of(bodies.begin(), bodies.begin() + plan.head + 1,
                    [](const BodyState& body) { return length(body.velocity) < kStillSpeed; });
    reaction.still_s = is_still ? reaction.still_s + kTickSeconds : 0;
    Performance& performance = state_.agents.situation[agent].performance;
    if (reaction.phase == Reaction::Phase::down) {
        if (reaction.strength > 0 && (reaction.still_s > kStillSeconds || reaction.seconds > kLongestFall)) {
            hold_agent(state_, reaction, true);
            reaction.get_up_clip = get_up_clip_of(state_, agent, lies_on_back(plan, reaction.shown));
            performance = {.clip = reaction.get_up_clip,
                           .speed = 0,
                           .with_motion = true,
                           .take = static_cast<std::uint32_t>(state_.ticks)};
            enter_phase(reaction, Reaction::Phase::gathering);
        }
    } else if (reaction.seconds > kGatheringSeconds) {
        line_up_with_body(state_, stage_, reaction, plan);
        performance.speed = 1;
        reaction.fallen = reaction.shown;
        reaction.limb_count = 0;
        give_up_place(reaction);
        enter_phase(reaction, Reaction::Phase::rising);
    }
}

bool Reactions::finish_rising(Reaction& reaction, const RagdollPlan& plan) {
    read_world_pose(state_, reaction.agent, reaction.shown);
    if (!reaction.get_up_clip) {
        get_up_without_clip(plan, reaction.fallen, root_of(state_, reaction.agent), reaction.scale,
                            reaction.seconds, reaction.shown);
        return reaction.seconds < kPlainGetUpSeconds;
    }
    blend_limbs(plan, reaction.fallen, smoothstep(kBlendToClipSeconds, 0, reaction.seconds), reaction.shown);
    // On their way to the clip's pose, the arms go round over the ground, and not through it.
    const float floor = state_.agents.position(reaction.agent).y;
    spread_arms_over(
        plan, floor - kSinkAllowed, reaction.scale,
        std::min(smoothstep(0, 0.15F, reaction.seconds), smoothstep(1.0F, 0.5F, reaction.seconds)),
        reaction.shown);
    // A body with longer arms or a larger head than the clip's would sink into the ground.
    const float progress = state_.animation[reaction.agent].progress;
    const float sunk = floor - lowest_point(plan, reaction.shown, reaction.scale);
    const float share = smoothstep(0, 0.2F, reaction.seconds) * smoothstep(1, 0.8F, progress);
    shift_pose(kUp * (share * std::max(sunk - kSinkAllowed, 0.0F)), reaction.shown);
    if (reaction.seconds < kBlendToClipSeconds || (progress < 1 && reaction.seconds < kLongestGetUp)) {
        return true;
    }
    bring_root_under_body(state_, stage_, reaction.agent);
    return false;
}

}  // namespace throng
