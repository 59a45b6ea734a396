// What a crowd works with. All of it follows from the crowd's state, or lasts for one tick.
#pragma once

#include <memory>
#include <vector>

#include "engine/crowd/crowd.h"
#include "engine/crowd/crowd_events.h"
#include "engine/crowd/crowd_state.h"
#include "engine/crowd/neighbour_grid.h"
#include "engine/crowd/physics/crowd_physics.h"
#include "engine/crowd/pose_handover.h"
#include "engine/crowd/scene/stage.h"
#include "engine/crowd/tick_phases.h"
#include "engine/graph/ik/ik_nodes.h"
#include "engine/matching/search_queue.h"

namespace throng {

inline constexpr int kAgentsPerTask = 32;

template <typename Body>
void for_each_present(const Agents& agents, const Parallel& parallel, int grain, const Body& body) {
    parallel.for_each(agents.size(), grain, [&](int agent) {
        if (agents.present[agent] != 0) {
            body(agent);
        }
    });
}

struct Matcher {
    int repertoire = 0;
    const MatchingNode* node = nullptr;
    std::unique_ptr<SearchQueue> queue;
    /// For each agent, its state if that holds a query to launch. Gathering them then reads few agents' rows.
    std::vector<MatchingState*> askers;

    void note_query(const AgentContext& context) {
        if (MatchingState& state = node->state_of(context); state.search == MatchingState::Search::asked) {
            askers[context.agent] = &state;
        }
    }
};

/// What an agent's phases leave for the tick's list of events.
struct AgentNotes {
    PoseProgram::Sampled sampled;
    bool arrived = false;
    Id arrived_at;
};

struct CrowdWork {
    std::vector<Poser> posers;  ///< For each member.
    std::vector<Aimer> aimers;  ///< Likewise.
    std::vector<Matcher> matchers;
    std::unique_ptr<Stage> stage;  ///< Null outside a scene.
    NeighbourGrid grid;
    std::vector<Vec2> pushes;
    std::vector<AgentNotes> notes;
    std::vector<CrowdEvent> events;  ///< Never beyond its capacity, which is 0 unless events are listed.
    CrowdPhysics physics;
    Handover handover = Handover::none;
    std::shared_ptr<PoseHandover> handed;
    TickTimes times;

    void add_event(const CrowdEvent& event) {
        if (events.size() < events.capacity()) {
            events.push_back(event);
        }
    }
};

/// Plays each agent's graph, moves its root and makes its pose.
void animate_agents(CrowdState& state, CrowdWork& work, const Parallel& parallel);

/// Adds the events of the agents' notes.
void list_events(CrowdState& state, CrowdWork& work);

}  // namespace throng
