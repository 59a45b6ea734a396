// The tick. Within a phase an agent writes only its own row, and reads of others only what an earlier
// phase wrote, so the order in which threads take the rows changes nothing.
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
    } else {
        update_errand(state.settings, state.ticks, agent, state.gaits_of(agent), state.agents);
    }
    work.notes[agent].arrived = errand.arrived && !had_arrived;
}

void avoid(CrowdState& state, CrowdWork& work, int agent) {
    Agents& agents = state.agents;
    Neighbours& neighbours = agents.neighbours[agent];
    const bool looks_around = (state.ticks + agent) % kAvoidanceInterval == 0;
    if (looks_around) {
        neighbours = work.grid.nearest(agent, agents.position(agent));
    } else {
        const auto has_left = [&](int other) { return agents.present[other] == 0; };
        const auto first = neighbours.ids.begin();
        neighbours.count =
            static_cast<int>(std::remove_if(first, first + neighbours.count, has_left) - first);
    }
    if (const std::optional<Drive>& drive = agents.errand[agent].drive; drive && agents.held[agent] == 0) {
        work.intents[agent] = driven_intent(*drive, agents.course[agent], agents.placement[agent]);
    } else if (looks_around && work.stage && work.stage->shoulders_through(agent)) {
        const Intent& wish = agents.errand[agent].wish;
        work.intents[agent] = {
            clamp_length(wish.velocity, std::max(agents.slowest_gait[agent], kShoulderingPace)),
            wish.heading};
    } else if (looks_around) {
        std::array<Wall, kMostWalls> walls;
        const bool minds_walls = work.stage && agents.errand[agent].wish.velocity != Vec2();
        const int count = minds_walls ? work.stage->walls_near(agent, kWallRange, walls) : 0;
        work.intents[agent] = avoid_neighbours(agents, agent, std::span(walls).first(count));
    } else {
        work.intents[agent] = agents.course[agent].intent;
    }
    work.pushes[agent] =
        agents.rooted[agent] != 0 || agents.held[agent] != 0 ? Vec2() : separation(agents, agent);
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
        for (int agent = 0; agent < agents.size(); ++agent) {
            agents.course[agent].intent = agents.present[agent] != 0 ? work.intents[agent] : Intent();
        }
    });
    work.times.time(TickPhase::search, [&] { search(parallel); });
    work.times.time(TickPhase::animation, [&] {
        for_each_present(agents, parallel, kAgentsPerTask,
                         [&](int agent) { animate_agent(state, work, agent); });
    });
    work.times.time(TickPhase::physics, [&] { work.physics.tick(state); });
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
    const CrowdState& state = *state_;
    for (const Matcher& matcher : work_->matchers) {
        for (int agent = 0; agent < state.agents.size(); ++agent) {
            if (state.agents.present[agent] != 0 && state.repertoire_of(agent) == matcher.repertoire) {
                matcher.queue->add(matcher.node->state_of(state.context_of(agent)));
            }
        }
        matcher.queue->launch();
    }
}

void Crowd::search(const Parallel& parallel) {
    CrowdState& state = *state_;
    collect_searches(parallel);
    for (const Matcher& matcher : work_->matchers) {
        for_each_present(state.agents, parallel, 8 * kAgentsPerTask, [&](int agent) {
            if (state.repertoire_of(agent) == matcher.repertoire) {
                matcher.node->ask(state.context_of(agent), options_.delay_searches ? 1 : 0);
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
