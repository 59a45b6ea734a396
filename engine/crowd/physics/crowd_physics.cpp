#include "engine/crowd/physics/crowd_physics.h"

#include "engine/crowd/physics/prop_bodies.h"
#include "engine/crowd/physics/ragdoll_node.h"
#include "engine/crowd/physics/reacting_agent.h"
#include "engine/crowd/physics/reactions.h"
#include "engine/crowd/scene/stage.h"

namespace throng {
namespace {

constexpr float kLeanForSpeed = 200;  ///< Newtons for each metre a second at which an agent walks.
constexpr float kLeastLean = 60;
constexpr float kWalkerGirth = 0.9F;     ///< Of the radius that it keeps from others.
constexpr float kWalkerOverlap = 0.06F;  ///< It is held back by what it is deeper in than this.
constexpr float kGreatestPush = 1e5F;

}  // namespace

struct CrowdPhysics::Live {
    Live(CrowdState& state, const PhysicsOptions& options)
        : world(options.make_world()), props(*world, state.physics, state.stage.props) {}

    std::unique_ptr<PhysicsWorld> world;
    PropBodies props;
    std::optional<Reactions> reactions;
};

CrowdPhysics::CrowdPhysics() = default;
CrowdPhysics::~CrowdPhysics() = default;

void CrowdPhysics::adopt(CrowdState& state, Stage* stage, const PhysicsOptions& options) {
    options_ = options;
    stage_ = stage;
    ragdoll_nodes_.clear();
    if (!options_.make_world) {
        return;
    }
    for (const Repertoire& repertoire : state.cast->repertoires) {
        ragdoll_nodes_.push_back(ragdoll_nodes(*repertoire.graph));
    }
    if (std::all_of(ragdoll_nodes_.begin(), ragdoll_nodes_.end(),
                    [](const auto& nodes) { return nodes.empty(); })) {
        ragdoll_nodes_.clear();
    }
    drop_stale_reactions(state);
    if (carry_props_over(state.settings.scenario == Scenario::scene ? state.cast->venue : nullptr,
                         state.physics)) {
        live_.reset();
    }
    if (live_) {
        live_->reactions.reset();  // Characters may have changed.
    }
    if (live_ || has_rigid_props(state.physics.venue.get())) {
        wake(state);
    }
    for (const Reaction& reaction : state.physics.reactions) {
        write_world_pose(state, reaction.agent, reaction.shown);
    }
}

void CrowdPhysics::restore(CrowdState& state, Stage* stage) {
    live_.reset();
    adopt(state, stage, PhysicsOptions(options_));
}

void CrowdPhysics::wake(CrowdState& state) {
    if (!live_) {
        live_ = std::make_unique<Live>(state, options_);
    }
    if (!live_->reactions) {
        live_->reactions.emplace(*live_->world, state, stage_,
                                 std::min(options_.most_ragdolls, kMostRagdolls));
        live_->props.read(state.physics, state.stage.props);
    }
}

void CrowdPhysics::tick(CrowdState& state) {
    PhysicsState& physics = state.physics;
    if (!options_.make_world) {
        physics.pushes.clear();
        return;
    }
    drop_stale_reactions(state);
    follow_graphs(state);
    follow_orders(state);
    for (Push& push : physics.pushes) {
        apply(state, push);
        push.seconds = push.order.kind == PushOrder::Kind::impulse ? 0 : push.seconds - kTickSeconds;
    }
    std::erase_if(physics.pushes, [](const Push& push) { return !(push.seconds > kTickSeconds / 2); });
    if (physics.reactions.empty() &&
        !(live_ && (live_->props.has_moving_parts() || live_->reactions->has_ragdolls()))) {
        return;
    }
    wake(state);
    live_->props.follow(state.stage.props);
    lean_on_props(state);
    live_->reactions->prepare_step();
    live_->world->step();
    live_->reactions->finish_step();
    live_->props.read(physics, state.stage.props);
}

bool CrowdPhysics::may_touch_poses(const CrowdState& state) const {
    const PhysicsState& physics = state.physics;
    bool may = !physics.pushes.empty() || !physics.reactions.empty() || !physics.props.empty() ||
               !ragdoll_nodes_.empty();
    for (int agent = 0; stage_ != nullptr && !may && agent < state.agents.size(); ++agent) {
        may = state.agents.present[agent] != 0 && stage_->orders(agent).push;
    }
    return may;
}

void CrowdPhysics::apply(CrowdState& state, Push& push) {
    const PushOrder& order = push.order;
    const int agent = order.target.index;
    const bool finds_agent = order.target.kind == Place::Kind::agent && agent >= 0 &&
                             agent < state.agents.size() && state.agents.present[agent] != 0;
    const float size = length(order.amount);
    if (!std::isfinite(size) || size == 0 || !is_finite(order.point + push.world_point.value_or(Vec3{}))) {
        return;
    }
    push.order.amount = order.amount * std::min(1.0F, kGreatestPush / size);
    if (order.prop && live_) {
        live_->props.push(push);
    } else if (!order.prop && finds_agent) {
        wake(state);
        live_->reactions->push(agent, push);
    }
}

void CrowdPhysics::follow_orders(CrowdState& state) {
    for (int agent = 0; stage_ != nullptr && agent < state.agents.size(); ++agent) {
        if (state.agents.present[agent] == 0) {
            continue;
        }
        if (const std::optional<PushOrder>& order = stage_->orders(agent).push) {
            Push push{*order};
            apply(state, push);
        }
    }
}

void CrowdPhysics::follow_graphs(CrowdState& state) {
    for (int agent = 0; !ragdoll_nodes_.empty() && agent < state.agents.size(); ++agent) {
        if (state.agents.present[agent] == 0) {
            continue;
        }
        const float strength =
            asked_strength(ragdoll_nodes_[state.repertoire_of(agent)], state.context_of(agent));
        if (strength < 1) {
            wake(state);
            live_->reactions->ask_strength(agent, strength);
        }
    }
}

void CrowdPhysics::lean_on_props(CrowdState& state) {
    Agents& agents = state.agents;
    for (int agent = 0; !state.physics.props.empty() && agent < agents.size(); ++agent) {
        if (agents.present[agent] == 0 || !live_->props.any_near(agents.placement[agent].position)) {
            continue;
        }
        const Reaction* reaction = state.physics.reaction_of(agent);
        if (reaction != nullptr && reaction->phase != Reaction::Phase::upright) {
            continue;
        }
        const Vec2 velocity = agents.velocity[agent] + (reaction != nullptr ? reaction->velocity : Vec2{});
        const float height = state.cast->members[state.member_of(agent)].character.rig.height_m *
                             agents.situation[agent].scale;
        const WalkerContact contact = live_->world->press(
            {agents.position(agent), kWalkerGirth * agents.radius[agent], height, at_height(velocity),
             std::max(kLeanForSpeed * length(velocity), kLeastLean)});
        const Vec2 overlap = on_ground(contact.overlap);
        if (length(overlap) > kWalkerOverlap && agents.rooted[agent] == 0) {
            shove_agent(state, agent, overlap - clamp_length(overlap, kWalkerOverlap));
        }
        Push blow{{.target = {Place::Kind::agent, agent}, .amount = contact.blow}};
        apply(state, blow);
    }
}

}  // namespace throng
