// The tick. Within a phase an agent writes only its own row, and reads of others only what an earlier
// phase wrote, so the order in which threads take the rows changes nothing.
#include "engine/crowd/avoidance.h"
#include "engine/crowd/crowd.h"
#include "engine/crowd/scenarios.h"

namespace throng {
namespace {

constexpr int kAgentsPerTask = 32;

/// The turn is counted from the last intent, so that lag is made up, but never runs far ahead of a body
/// that cannot follow.
Intent driven_intent(const Drive& drive, const Course& course, const Placement& placement) {
    const float lead = std::clamp(wrap_angle(course.intent.heading - placement.heading), -kPi / 2, kPi / 2);
    const float heading = wrap_angle(placement.heading + lead);
    return {heading_direction(heading + drive.strafe) * drive.speed_m_s, heading, drive.turn_rad_s};
}

}  // namespace

void Crowd::tick(const Parallel& parallel) {
    steer(parallel);
    search(parallel);
    parallel.for_each(agents_.size(), kAgentsPerTask, [this](int agent) { animate(agent); });
    outgoing_cast_ = {};
    ++ticks_;
}

void Crowd::steer(const Parallel& parallel) {
    if (options_.drive) {
        for (int agent = 0; agent < agents_.size(); ++agent) {
            intents_[agent] = driven_intent(*options_.drive, agents_.course[agent], agents_.placement[agent]);
        }
        return;
    }
    grid_.rebuild(agents_.placement);
    parallel.for_each(agents_.size(), 8 * kAgentsPerTask, [this](int agent) {
        update_errand(settings_, ticks_, agent, gaits_of(agent), agents_);
    });
    parallel.for_each(agents_.size(), 2 * kAgentsPerTask, [this](int agent) {
        if ((ticks_ + agent) % kAvoidanceInterval == 0) {
            agents_.neighbours[agent] = grid_.nearest(agent, agents_.placement[agent].position);
            intents_[agent] = avoid_neighbours(agents_, agent);
        } else {
            intents_[agent] = agents_.course[agent].intent;
        }
        pushes_[agent] = separation(agents_, agent);
    });
}

void Crowd::collect_searches(const Parallel& parallel) {
    for (const std::unique_ptr<SearchQueue>& queue : queues_) {
        if (queue) {
            queue->collect(parallel);
            if (queue->failure() && !device_failure_) {
                device_failure_ = queue->failure();
                device_ = native_search_device();
            }
        }
    }
}

void Crowd::search(const Parallel& parallel) {
    collect_searches(parallel);
    parallel.for_each(agents_.size(), 4 * kAgentsPerTask, [this](int agent) {
        agents_.course[agent].intent = intents_[agent];
        if (const MatchingNode* matcher = matchers_[repertoire_of(agent)]) {
            matcher->ask(context_of(agent), options_.delay_searches ? 1 : 0,
                         state_in<MatchingState>(graph_state(agent)));
        }
    });
    for (int agent = 0; agent < agents_.size(); ++agent) {
        if (const std::unique_ptr<SearchQueue>& queue = queues_[repertoire_of(agent)]) {
            queue->add(state_in<MatchingState>(graph_state(agent)));
        }
    }
    for (const std::unique_ptr<SearchQueue>& queue : queues_) {
        if (queue) {
            searches_ += queue->batch().size();
            queue->launch();
        }
    }
    if (!options_.delay_searches) {
        collect_searches(parallel);
    }
}

void Crowd::animate(int agent) {
    const NodeOutput& animation = animation_[agent] =
        node_of(agent).update(context_of(agent), graph_state(agent));

    Placement& placement = agents_.placement[agent];
    Course& course = agents_.course[agent];
    const Placement moved = move_root(placement, animation, course, pushes_[agent], root_states_[agent]);
    agents_.velocity[agent] = (moved.position - placement.position) * kTickHz;
    placement = moved;
    course = course.after(kTickSeconds);

    const PoseSpan model = PoseSpan(joints_).subspan(first_joints_[agent], pose(agent).size());
    posers_[member_of(agent)].pose(animation, placement, pose_states_[agent], offsets_of(agent), model);
}

}  // namespace throng
