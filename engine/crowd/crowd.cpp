// Making a crowd, changing its cast, and changing its agents between ticks.
#include "engine/crowd/crowd.h"

#include <utility>

#include "engine/crowd/crowd_work.h"
#include "engine/crowd/physics/reactions.h"

namespace throng {
namespace {

constexpr std::size_t kEventsForAnAgent = 8;

void start_handover(const CrowdState& state, CrowdWork& work) {
    work.handed = std::make_shared<PoseHandover>();
    work.handed->cast = state.cast;
    work.handed->rows.resize(work.handover == Handover::none ? 0 : state.agents.size());
}

}  // namespace

Crowd::Crowd(Cast cast, const CrowdSettings& settings, std::shared_ptr<SearchDevice> device,
             CrowdOptions options)
    : options_(std::move(options)),
      state_(std::make_unique<CrowdState>()),
      device_(std::move(device)),
      work_(std::make_unique<CrowdWork>()) {
    state_->settings = settings;
    recast(std::move(cast), settings);
}

Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

void Crowd::recast(Cast cast, int agent_count) {
    CrowdSettings settings = state_->settings;
    settings.agents = agent_count;
    recast(std::move(cast), settings);
}

void Crowd::recast(Cast cast, const CrowdSettings& settings) {
    collect_searches(Parallel());
    work_->matchers.clear();
    CrowdState& state = *state_;
    const std::shared_ptr<const Cast> old_cast = state.cast;
    const int old_count = old_cast ? state.settings.agents : 0;
    const int count = settings.agents;
    const bool is_scene = state.settings.scenario == Scenario::scene;
    const int rows = is_scene ? make_way(state, venue_of(&cast), count, options_.spare_rows)
                              : std::min(count + options_.spare_rows, kMaxAgents);
    state.settings = {state.settings.scenario, count, state.settings.seed, settings.animate, settings.manner};
    const int staying = is_scene || count == old_count                ? rows
                        : state.settings.scenario == Scenario::wander ? std::min(count, old_count)
                                                                      : 0;
    state.recast(std::make_shared<const Cast>(std::move(cast)), rows, staying);
    for (int agent = staying; !is_scene && agent < count; ++agent) {
        state.admit(agent, agent);
        const Start start =
            start_of(state.settings, agent, state.gaits_of(agent), state.agents.random[agent]);
        state.set_down(
            agent, options_.drive ? Start{{start.placement.position, 0}, {.drive = options_.drive}} : start);
    }
    lay_out_work();
    if (is_scene) {
        work_->stage->take_over(venue_of(old_cast.get()), old_count);
    }
    work_->grid.rebuild(state.agents);
    start_handover(state, *work_);
    work_->physics.adopt(state, work_->stage.get(), options_.physics);
}

void Crowd::lay_out_work() {
    const Cast& cast = *state_->cast;
    work_->posers.clear();
    work_->aimers.clear();
    for (const CastMember& member : cast.members) {
        work_->posers.emplace_back(cast.repertoires[member.repertoire].motions->rig, member.character);
        work_->aimers.emplace_back(*cast.repertoires[member.repertoire].graph, member.character);
    }
    const int rows = state_->agents.size();
    work_->pushes.resize(rows);
    work_->notes.assign(rows, {});
    work_->events.clear();
    work_->events.reserve(options_.lists_events ? kEventsForAnAgent * rows : 0);
    if (state_->settings.scenario != Scenario::scene) {
        work_->stage.reset();
    } else {
        if (!work_->stage) {
            work_->stage = std::make_unique<Stage>(*state_, *work_, options_.host);
        }
        work_->stage->lay_out();
    }
    open_queues();
}

void Crowd::set_device(std::shared_ptr<SearchDevice> device) {
    collect_searches(Parallel());
    device_ = std::move(device);
    device_failure_.reset();
    open_queues();
}

void Crowd::hand_over_poses(Handover handover) {
    if ((std::exchange(work_->handover, handover) == Handover::none) != (handover == Handover::none)) {
        start_handover(*state_, *work_);
    }
}

void Crowd::open_queues() {
    work_->matchers.clear();
    const std::vector<Repertoire>& repertoires = state_->cast->repertoires;
    for (int index = 0; index < std::ssize(repertoires); ++index) {
        for (const MatchingNode* node : matching_nodes(*repertoires[index].graph)) {
            work_->matchers.push_back({index, node,
                                       std::make_unique<SearchQueue>(*node, *device_, state_->agents.size()),
                                       std::vector<MatchingState*>(state_->agents.size())});
        }
    }
}

std::shared_ptr<const CrowdState> Crowd::save() const {
    return std::make_shared<const CrowdState>(*state_);
}

void Crowd::restore(const CrowdState& saved) {
    collect_searches(Parallel());
    const std::shared_ptr<const Cast> old_cast = state_->cast;
    *state_ = saved;
    if (saved.cast != old_cast) {
        lay_out_work();
    }
    work_->events.clear();
    work_->grid.rebuild(state_->agents);
    start_handover(*state_, *work_);
    work_->physics.restore(*state_, work_->stage.get());
    // The queries that were in flight are still in the agents' states.
    for (Matcher& matcher : work_->matchers) {
        for_each_present(state_->agents, Parallel(), kAgentsPerTask, [&](int agent) {
            if (state_->repertoire_of(agent) == matcher.repertoire) {
                matcher.note_query(state_->context_of(agent));
            }
        });
    }
    launch_searches();
}

void Crowd::drive(int agent, std::optional<Drive> drive) {
    if (is_present(agent)) {
        state_->agents.errand[agent].drive = drive;
    }
}

void Crowd::set_parameter(int agent, Id parameter, const Numbers& value) {
    if (work_->stage && work_->stage->set_scene_property(parameter, value)) {
        return;
    }
    for (int other = 0; other < state_->agents.size(); ++other) {
        const bool is_meant = (agent == other || agent == kEveryAgent) && is_present(other);
        const int index = is_meant ? state_->repertoire(other).graph->parameter_index(parameter) : -1;
        if (index >= 0) {
            state_->context_of(other).parameter(index) = value;
        }
    }
}

int Crowd::add_agent(Vec3 position, float heading, Id behaviour) {
    const int agent = is_finite(position) && std::isfinite(heading) ? state_->admit_anywhere() : -1;
    if (agent >= 0 && work_->stage) {
        work_->stage->recruit(agent, {}, {behaviour});
    }
    move_agent(agent, position, heading);
    return agent;
}

void Crowd::remove_agent(int agent) {
    if (is_present(agent) && work_->stage) {
        work_->stage->dismiss(agent);
    } else if (is_present(agent)) {
        state_->agents.present[agent] = 0;
    }
}

void Crowd::move_agent(int agent, Vec3 position, float heading) {
    if (!is_present(agent) || !is_finite(position) || !std::isfinite(heading)) {
        return;
    }
    drop_reaction(*state_, agent);
    const Placement placement{on_ground(position), wrap_angle(heading)};
    Errand errand = state_->agents.errand[agent];
    errand.wish = {{}, placement.heading};
    state_->set_down(agent, {placement, errand});
    state_->root_states[agent] = {};
    state_->poses.leave_ground(agent);
    if (work_->stage) {
        work_->stage->put(agent, position);
    }
}

void Crowd::push(const Push& push) {
    state_->physics.pushes.push_back(push);
}

bool Crowd::is_down(int agent) const {
    const Reaction* reaction = state_->physics.reaction_of(agent);
    return reaction != nullptr && reaction->phase != Reaction::Phase::upright;
}

void Crowd::set_goal(int agent, std::optional<Vec3> goal, float pace_m_s) {
    if (!is_present(agent) || !is_finite(goal.value_or(Vec3())) || !std::isfinite(pace_m_s)) {
        return;
    }
    state_->host_goals[agent] =
        goal ? std::optional(HostGoal{*goal, std::max(pace_m_s, 0.0F)}) : std::nullopt;
}

}  // namespace throng
