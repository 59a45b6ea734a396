// The tick. Within a phase an agent writes only its own row, and reads of others only what an earlier
// phase wrote, so the order in which threads take the rows changes nothing.
#include <utility>

#include "engine/crowd/avoidance.h"
#include "engine/crowd/crowd.h"
#include "engine/crowd/crowd_work.h"

namespace throng {
namespace {

constexpr float kShoulderingPace = 0.9F;  ///< Metres a second.

/// The turn is counted from the last intent, so that lag is made up, but never runs far ahead of a body
/// that cannot follow.
Intent driven_intent(const Drive& drive, const Course& course, const Placement& placement) {
    const float lead = std::clamp(wrap_angle(course.intent.heading - placement.heading), -kPi / 2, kPi / 2);
    const float heading = drive.heading.value_or(wrap_angle(placement.heading + lead));
    return {heading_direction(heading + drive.strafe) * drive.speed_m_s, heading, drive.turn_rad_s};
}

void wish_on_the_plane(CrowdState& state, CrowdWork& work, int agent) {
    Errand& errand = state.agents.errand[agent];
    const Placement& placement = state.agents.placement[agent];
    const bool had_arrived = errand.arrived;
    if (state.agents.held[agent] != 0) {
        errand.wish = {{}, placement.heading};
    } else if (const std::optional<HostGoal>& goal = state.host_goals[agent]) {
        Errand sent{.goal = on_ground(goal->position), .pace = goal->pace_m_s, .arrived = had_arrived};
        head_for_goal(placement, state.gaits_of(agent), sent);
        errand.wish = sent.wish;
        errand.arrived = sent.arrived;
    } else if (is_due_for_update(errand, state.ticks, agent)) {
        update_errand(state.settings, agent, state.gaits_of(agent), state.agents);
    }
    if (errand.arrived && !had_arrived) {
        work.notes[agent].arrived = true;
    }
}

/// Notes who is near, and returns the intent that keeps clear of them.
Intent look_around(CrowdState& state, const CrowdWork& work, int agent) {
    Agents& agents = state.agents;
    NeighbourGrid::Nearest room;
    const auto others = work.grid.nearest(agent, agents.position(agent), room);
    Neighbours& neighbours = agents.neighbours[agent];
    neighbours.count = static_cast<int>(others.size());
    std::transform(others.begin(), others.end(), neighbours.ids.begin(),
                   [](const NeighbourGrid::Body* other) { return other->agent; });
    state.close_neighbours[agent] = static_cast<std::uint8_t>(count_close(agents, agent, others));

    const Intent& wish = agents.errand[agent].wish;
    if (!work.stage || wish.velocity == Vec2()) {
        return avoid_neighbours(agents, agent, others, {});
    }
    if (work.stage->shoulders_through(agent)) {
        return {clamp_length(wish.velocity, std::max(agents.slowest_gait[agent], kShoulderingPace)),
                wish.heading};
    }
    std::array<Wall, kMostWalls> walls;
    const int count = work.stage->walls_near(agent, kWallRange, walls);
    return avoid_neighbours(agents, agent, others, std::span(walls).first(count));
}

/// It sees others' intents only in the grid, so it may change its own.
void avoid(CrowdState& state, CrowdWork& work, int agent) {
    Agents& agents = state.agents;
    Course& course = agents.course[agent];
    const std::optional<Drive>& drive = agents.errand[agent].drive;
    const bool is_driven = drive && agents.held[agent] == 0;
    if ((state.ticks + agent) % kAvoidanceInterval == 0) {
        const Intent avoiding = look_around(state, work, agent);
        course.intent = is_driven ? course.intent : avoiding;
    }
    if (is_driven) {
        course.intent = driven_intent(*drive, course, agents.placement[agent]);
    }
    const int close = state.close_neighbours[agent];
    const bool gives_way = close > 0 && agents.rooted[agent] == 0 && agents.held[agent] == 0;
    work.pushes[agent] = gives_way ? separation(agents, agent, close) : Vec2();
}

}  // namespace

void Crowd::tick(const Parallel& parallel) {
    CrowdState& state = *state_;
    CrowdWork& work = *work_;
    Agents& agents = state.agents;
    work.events.clear();
    if (Stage* stage = work.stage.get()) {
        work.times.time(TickPhase::scene, [&] { stage->open_tick(); });
        work.times.time(TickPhase::behaviours, [&] { stage->think(parallel); });
        work.times.time(TickPhase::paths, [&] { stage->follow_orders(parallel); });
    } else {
        work.times.time(TickPhase::scene, [&] { work.grid.rebuild(agents); });
        work.times.time(TickPhase::paths, [&] {
            for_each_present(agents, parallel, 16 * kAgentsPerTask,
                             [&](int agent) { wish_on_the_plane(state, work, agent); });
        });
    }
    work.times.time(TickPhase::avoidance, [&] {
        for_each_present(agents, parallel, 2 * kAgentsPerTask, [&](int agent) { avoid(state, work, agent); });
    });
    work.times.time(TickPhase::search, [&] { search(parallel); });
    work.times.time(TickPhase::animation, [&] { animate_agents(state, work, parallel); });
    work.times.time(TickPhase::physics, [&] { work.physics.tick(state); });
    work.handed->take_back(state.physics.reactions);
    if (options_.lists_events) {
        list_events(state, work);
    }
    if (work.stage) {
        work.stage->close_tick();
    }
    ++state.ticks;
}

void Crowd::collect_searches(const Parallel& parallel) {
    for (const Matcher& matcher : work_->matchers) {
        matcher.queue->collect(parallel);
        if (matcher.queue->failure() && !device_failure_) {
            device_failure_ = matcher.queue->failure();
            device_ = native_search_device();
        }
    }
}

void Crowd::launch_searches() {
    for (Matcher& matcher : work_->matchers) {
        for (MatchingState*& asker : matcher.askers) {
            if (asker != nullptr) {
                matcher.queue->add(*std::exchange(asker, nullptr));
            }
        }
        matcher.queue->launch();
    }
}

void Crowd::search(const Parallel& parallel) {
    CrowdState& state = *state_;
    collect_searches(parallel);
    for (Matcher& matcher : work_->matchers) {
        for_each_present(state.agents, parallel, 8 * kAgentsPerTask, [&](int agent) {
            if (state.repertoire_of(agent) == matcher.repertoire) {
                const AgentContext context = state.context_of(agent);
                matcher.node->ask(context, options_.delay_searches ? 1 : 0);
                matcher.note_query(context);
            }
        });
    }
    launch_searches();
    for (const Matcher& matcher : work_->matchers) {
        state.searches += matcher.queue->batch().size();
    }
    if (!options_.delay_searches) {
        collect_searches(parallel);
    }
}

}  // namespace throng
