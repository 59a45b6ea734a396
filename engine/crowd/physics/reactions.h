// The agents that physics has a hand in: who staggers, who falls and who gets up, within the budget.
#pragma once

#include <map>
#include <memory>

#include "engine/crowd/physics/physics_state.h"
#include "engine/crowd/physics/ragdoll.h"

namespace throng {

struct CrowdState;
class Stage;

/// Drops the reactions of agents that have left, or have another body now, and gives those agents back.
void drop_stale_reactions(CrowdState& state);
/// For an agent that was put somewhere else.
void drop_reaction(CrowdState& state, int agent);

/// It keeps the ragdolls of the state's reactions, and makes those that are missing.
class Reactions {
public:
    Reactions(PhysicsWorld& world, CrowdState& state, Stage* stage, int most_ragdolls);

    bool has_ragdolls() const { return !ragdolls_.empty(); }

    // These three are for after the agents have been posed by their animation.
    void push(int agent, Push& push);
    /// It holds for this tick.
    void ask_strength(int agent, float strength);
    /// Moves the agents that stagger, and aims the drives.
    void prepare_step();
    /// Writes the agents' poses.
    void finish_step();

private:
    const RagdollPlan* plan_of(int agent);
    Reaction& reaction_for(int agent);
    /// Null for one that is not simulated.
    Ragdoll* ragdoll_of(const Reaction& reaction);
    bool claim_place(Reaction& reaction);
    void give_up_place(Reaction& reaction);
    void start_bodies(Reaction& reaction, int limb_count);
    bool knock_down(Reaction& reaction);
    void shake(Reaction& reaction, const Impulse& impulse);

    /// These give false once the reaction is over.
    bool finish(Reaction& reaction);
    bool finish_upright(Reaction& reaction, const RagdollPlan* plan);
    void finish_lying(Reaction& reaction, const RagdollPlan& plan);
    bool finish_rising(Reaction& reaction, const RagdollPlan& plan);

    PhysicsWorld& world_;
    CrowdState& state_;
    Stage* stage_;  ///< Null on the open plane.
    int most_ragdolls_;
    bool is_full_ = false;  ///< A place was refused on this tick, so no other need be looked for.
    std::map<int, std::optional<RagdollPlan>> plans_;  ///< By member.
    std::map<int, Ragdoll> ragdolls_;                  ///< By agent.
    Pose animated_;
};

}  // namespace throng
