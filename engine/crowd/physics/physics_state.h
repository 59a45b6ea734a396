// All of physics that moves, as a plain value. A world can be made again from it; only the engine's memory
// of contacts is lost, so bodies that were in motion then go on a little differently.
#pragma once

#include <memory>
#include <vector>

#include "engine/crowd/physics/push.h"
#include "engine/crowd/physics/recovery_steps.h"

namespace throng {

struct Venue;

/// An agent that physics has a hand in.
struct Reaction {
    /// While it gathers itself it still lies, and its animation makes ready to get up.
    enum class Phase { upright, down, gathering, rising };

    int agent = 0;
    int serial = 0;
    Id character;
    float scale = 1;
    Phase phase = Phase::upright;
    float seconds = 0;   ///< In this phase, or since the last push.
    float strength = 1;  ///< What its graph asks of its muscles.
    bool holds = false;  ///< It has paused the agent's behaviour.

    Vec2 velocity;       ///< Of its stagger.
    Vec3 twist;          ///< Recent angular impulses.
    float shock = 0;     ///< From 0 to 1: how far its muscles have given way.
    float presence = 1;  ///< The share of the shown pose that is physics'.
    RecoverySteps steps;
    float stepping = 0;  ///< The share that those steps have in where its feet are.
    float still_s = 0;   ///< For how long it has not staggered, or has lain still.
    Id get_up_clip;

    bool simulated = false;  ///< It has a place in the budget.
    int limb_count = 0;      ///< Of the bodies.
    std::array<BodyState, kMostLimbs> bodies;
    Pose fallen;  ///< In the world: as it fell, while it is down, and as it lay, while it rises.
    Pose shown;   ///< In the world.

    bool staggers() const { return velocity != Vec2{} || twist != Vec3{}; }
};

struct PropBodyState {
    Id prop;
    BodyState body;
};

struct PhysicsState {
    std::vector<Reaction> reactions;     ///< In order of agent.
    std::vector<Push> pushes;            ///< For the next tick.
    std::shared_ptr<const Venue> venue;  ///< That the next two are about.
    std::vector<PropBodyState> props;    ///< The rigid ones, in the scene's order.
    std::vector<Id> broken_joints;

    /// Null for an agent that physics leaves alone.
    const Reaction* reaction_of(int agent) const {
        const auto found =
            std::partition_point(reactions.begin(), reactions.end(),
                                 [agent](const Reaction& other) { return other.agent < agent; });
        return found != reactions.end() && found->agent == agent ? &*found : nullptr;
    }
};

}  // namespace throng
