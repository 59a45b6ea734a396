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
    const float heading = drive.heading.value_or(wrap_angle(placement.heading + lead));
    return {heading_direction(heading + drive.strafe) * drive.speed_m_s, heading, drive.turn_rad_s};
}

}  // namespace

void Crowd::tick(const Parallel& parallel) {
    steer(parallel);
    search(parallel);
    parallel.for_each(agents_.size(), kAgentsPerTask, [this](int agent) { animate(agent); });
    ++ticks_;
}

void Crowd::steer(const Parallel& parallel) {
    grid_.rebuild(agents_.placement);
    parallel.for_each(agents_.size(), 16 * kAgentsPerTask, [this](int agent) {
        update_errand(settings_, ticks_, agent, gaits_of(agent), agents_);
    });
    parallel.for_each(agents_.size(), 2 * kAgentsPerTask, [this](int agent) {
        const bool looks_around = (ticks_ + agent) % kAvoidanceInterval == 0;
        if (looks_around) {
            agents_.neighbours[agent] = grid_.nearest(agent, agents_.placement[agent].position);
        }
        if (const std::optional<Drive>& drive = agents_.errand[agent].drive) {
            intents_[agent] = driven_intent(*drive, agents_.course[agent], agents_.placement[agent]);
        } else {
            intents_[agent] = looks_around ? avoid_neighbours(agents_, agent) : agents_.course[agent].intent;
        }
        pushes_[agent] = separation(agents_, agent);
    });
    for (int agent = 0; agent < agents_.size(); ++agent) {
        agents_.course[agent].intent = intents_[agent];
    }
}

void Crowd::collect_searches(const Parallel& parallel) {
    for (const Matcher& matcher : matchers_) {
        matcher.queue->collect(parallel);
        if (matcher.queue->failure() && !device_failure_) {
            device_failure_ = matcher.queue->failure();
            device_ = native_search_device();
        }
    }
}

void Crowd::search(const Parallel& parallel) {
    collect_searches(parallel);
    for (const Matcher& matcher : matchers_) {
        parallel.for_each(agents_.size(), 8 * kAgentsPerTask, [&](int agent) {
            if (repertoire_of(agent) == matcher.repertoire) {
                matcher.node->ask(context_of(agent), options_.delay_searches ? 1 : 0);
            }
        });
        for (int agent = 0; agent < agents_.size(); ++agent) {
            if (repertoire_of(agent) == matcher.repertoire) {
                matcher.queue->add(matcher.node->state_of(context_of(agent)));
            }
        }
        searches_ += matcher.queue->batch().size();
        matcher.queue->launch();
    }
    if (!options_.delay_searches) {
        collect_searches(parallel);
    }
}

void Crowd::animate(int agent) {
    thread_local PoseProgram program;
    program.clear();
    NodeOutput& animation = animation_[agent] = repertoire(agent).graph->play(context_of(agent), program);
    PoseState& pose_state = pose_states_[agent];
    animation.jumped = (animation.jumped || recast_at_ == ticks_) && pose_state.poses_made > 0;

    Placement& placement = agents_.placement[agent];
    Course& course = agents_.course[agent];
    const Placement moved = move_root(placement, animation, course, pushes_[agent], root_states_[agent]);
    agents_.velocity[agent] = (moved.position - placement.position) * kTickHz;
    placement = moved;
    course = course.after(kTickSeconds);

    const PoseSpan model = PoseSpan(joints_).subspan(first_joints_[agent], pose(agent).size());
    posers_[member_of(agent)].pose(program, animation, placement, pose_state, model);
}

}  // namespace throng
