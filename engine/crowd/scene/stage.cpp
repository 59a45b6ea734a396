// The phases of a scene's tick, and its properties.
#include "engine/crowd/scene/stage.h"

#include <cstring>
#include <utility>

#include "engine/crowd/avoidance.h"
#include "engine/crowd/crowd_work.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/performance_node.h"

namespace throng {
namespace {

constexpr int kEntranceTries = 4;
constexpr int kAreaInterval = 3;  ///< Ticks between checks of one agent's smart areas.
constexpr Id kHostsOrder{UINT32_MAX};
const Orders kNoOrders;

}  // namespace

const Venue& venue_of(const Cast* cast) {
    static const std::shared_ptr<const Venue> plane = make_venue({}, nullptr, {}, {}).venue;
    return cast != nullptr && cast->venue ? *cast->venue : *plane;
}

Stage::Stage(CrowdState& state, CrowdWork& work, const CrowdHost* host)
    : crowd_(state), own_(state.stage), agents_(state.agents), work_(work), host_(host), world_(*this) {}

void Stage::lay_out() {
    venue_ = &venue_of(crowd_.cast.get());
    plan_ = venue_->plan.get();
    mesh_ = plan_->mesh;
    const int rows = agents_.size();
    if (mesh_ != nullptr && (routed_mesh_ != venue_->mesh || routed_rows_ != rows)) {
        routed_mesh_ = venue_->mesh;
        routed_rows_ = rows;
        router_ = Router(routed_mesh_, rows);
    }
    performers_.clear();
    for (const Repertoire& repertoire : crowd_.cast->repertoires) {
        performers_.push_back(find_performer(*repertoire.graph));
    }
    entrance_grounds_.clear();
    for (const Entrance& entrance : scene().entrances) {
        entrance_grounds_.emplace_back(mesh_, entrance.area, std::span<const Dab>());
    }
    blockers_.assign(plan_->movers.size(), {});
    orders_.assign(rows, &kNoOrders);
    host_orders_.resize(rows);
    shown_properties_.assign(rows * parameters().size(), {});
    rests_at_.assign(rows, {});
    scene_writes_.assign(rows * parameters().size(), {});
    has_written_.assign(rows, 0);
}

bool Stage::is_turn_of(int agent) const {
    return (crowd_.ticks + agent) % kAvoidanceInterval == 0;
}

int Stage::parameter_index(Id parameter) const {
    const auto found = plan_->parameters.find(parameter);
    return found == plan_->parameters.end() ? -1 : found->second;
}

void Stage::open_tick() {
    run_cues();
    place_props();
    work_.grid.rebuild(agents_);
    const int entered = own_.entered;
    for (int index = 0; index < std::ssize(scene().entrances); ++index) {
        run_entrance(index);
    }
    if (own_.entered != entered) {
        work_.grid.rebuild(agents_);
    }
}

void Stage::run_cues() {
    const std::int64_t period = std::llround(scene().repeat_s * kTickHz);
    const std::int64_t now = period > 0 ? crowd_.ticks % period : crowd_.ticks;
    const auto run = [&](std::int64_t tick) {
        for (const SceneCue& cue : scene().cues) {
            if (std::llround(cue.time_s * kTickHz) == tick) {
                set_for_all(parameter_index(cue.assignment.parameter), cue.assignment.value);
            }
        }
    };
    if (now == 0 && crowd_.ticks > 0) {
        run(period);
    }
    run(now);
}

void Stage::place_props() {
    const float time_s = scene_time_s(scene(), crowd_.ticks + 1);
    for (std::size_t index = 0; index < own_.props.size(); ++index) {
        if (const Prop& prop = scene().props[index]; !prop.keys.empty() && prop.mass_kg == 0) {
            own_.props[index] = place_at(prop, time_s);
        }
    }
    for (std::size_t index = 0; index < blockers_.size(); ++index) {
        blockers_[index] = {plan_->movers[index], own_.props[plan_->movers[index].prop]};
    }
}

void Stage::run_entrance(int index) {
    const Entrance& entrance = scene().entrances[index];
    EntranceState& state = own_.entrances[index];
    // Those who had to wait do not all come at once afterwards.
    state.due = std::min(state.due + entrance.per_minute / (60 * kTickHz), 3.0F);
    const bool is_due = state.due >= 1 && state.inside < entrance.most && entrance.per_minute > 0;
    for (int attempt = 0; is_due && attempt < kEntranceTries; ++attempt) {
        const std::optional<NavPoint> spot = entrance_grounds_[index].try_spot(state.random);
        if (!spot) {
            continue;
        }
        bool is_free = true;
        work_.grid.for_each_within(spot->position, kElbowRoom, [&](int, float) { is_free = false; });
        const int agent =
            is_free ? add_agent(entrance.id, entrance.recruits, *spot, entrance.area.heading) : -1;
        if (agent >= 0) {
            own_.walkers[agent].entrance = index;
            state.due -= 1;
            ++state.inside;
            ++own_.entered;
            work_.add_event({CrowdEvent::Kind::entered, agent, agents_.serial[agent], 0, entrance.id});
            return;
        }
    }
}

void Stage::think(const Parallel& parallel) {
    const std::size_t count = parameters().size();
    for (int agent = 0; count > 0 && agent < agents_.size(); ++agent) {
        std::memcpy(&shown_properties_[agent * count], crowd_.block_of(agent), count * sizeof(Numbers));
    }
    for_each_present(agents_, parallel, 8 * kAgentsPerTask, [this](int agent) {
        if (agents_.held[agent] != 0 || agents_.errand[agent].drive) {
            orders_[agent] = &kNoOrders;
        } else if (const std::optional<HostGoal>& goal = crowd_.host_goals[agent]) {
            host_orders_[agent].move = {kHostsOrder, {Place::Kind::spot, 0, goal->position}, goal->pace_m_s};
            orders_[agent] = &host_orders_[agent];
        } else {
            orders_[agent] = &plan_->behaviours->tick(crowd_.context_of(agent), world_, mind_of(agent));
        }
    });
}

void Stage::follow_orders(const Parallel& parallel) {
    for_each_present(agents_, parallel, 8 * kAgentsPerTask, [this](int agent) {
        SceneWalker& walker = own_.walkers[agent];
        walker.sign = orders(agent).sign;
        take_order(agent);
        advance_seat(agent);
        if (walker.trip.needs_target && walker.seat.phase == SlotPhase::none) {
            find_target(agent);
        }
        const bool rests = walker.trip.at_rest && !walker.trip.order.passing;
        rests_at_[agent] = rests ? std::optional(walker.trip.order.goal.position) : std::nullopt;
    });
    for (int agent = 0; !plan_->slots.empty() && agent < agents_.size(); ++agent) {
        if (agents_.present[agent] != 0 && own_.walkers[agent].trip.needs_slot) {
            claim_slot(agent);
        }
    }
    if (mesh_ != nullptr) {
        router_.plan(own_.routes, own_.places, parallel, Router::kTickBudget);
    }
    for_each_present(agents_, parallel, 4 * kAgentsPerTask, [this](int agent) {
        if ((crowd_.ticks + agent) % kAreaInterval == 0) {
            cross_areas(agent);
        }
        wish(agent);
    });
}

void Stage::close_tick() {
    const std::size_t count = parameters().size();
    for (int agent = 0; agent < agents_.size(); ++agent) {
        if (std::exchange(has_written_[agent], 0) != 0) {
            for (std::size_t index = 0; index < count; ++index) {
                const SceneWrite write = std::exchange(scene_writes_[agent * count + index], {});
                if (write.made && write.value != own_.properties[index]) {
                    set_for_all(static_cast<int>(index), write.value);
                }
            }
        }
        const Trip& trip = own_.walkers[agent].trip;
        if (agents_.present[agent] != 0 && trip.state == MoveProgress::State::arrived &&
            trip.order.goal.kind == Place::Kind::exit) {
            ++own_.left;
            work_.add_event(
                {CrowdEvent::Kind::left, agent, agents_.serial[agent], 0, scene().exits[trip.item].id});
            dismiss(agent);
        }
    }
}

void Stage::dismiss(int agent) {
    free_slot(agent);
    own_.routes[agent].stop();
    if (const int entrance = own_.walkers[agent].entrance; entrance >= 0) {
        --own_.entrances[entrance].inside;
    }
    agents_.present[agent] = 0;
}

void Stage::set_for_all(int parameter, const Numbers& value) {
    if (parameter < 0) {
        return;
    }
    const DataType type = parameters()[parameter].type;
    const Numbers fitted = fit_to_type(value, type);
    // A trigger is for those who are there now, and each uses up its own.
    own_.properties[parameter] = type == DataType::trigger ? Numbers{} : fitted;
    for (int agent = 0; agent < agents_.size(); ++agent) {
        if (agents_.present[agent] != 0) {
            crowd_.context_of(agent).parameter(parameter) = fitted;
        }
    }
}

bool Stage::set_scene_property(Id parameter, const Numbers& value) {
    const bool is_the_scenes = scene_property(parameter).has_value();
    if (is_the_scenes) {
        set_for_all(parameter_index(parameter), value);
    }
    return is_the_scenes;
}

std::optional<Numbers> Stage::scene_property(Id parameter) const {
    const int index = parameter_index(parameter);
    const bool is_the_scenes = index >= 0 && parameters()[index].scope == ParameterScope::scene;
    return is_the_scenes ? std::optional(own_.properties[index]) : std::nullopt;
}

void Stage::write_scene_property(int agent, int parameter, const Numbers& value) {
    if (parameter >= 0 && parameter < std::ssize(parameters())) {
        scene_writes_[agent * parameters().size() + parameter] = {true, value};
        has_written_[agent] = 1;
    }
}

void Stage::assign(int agent, std::span<const Assignment> assignments) {
    for (const Assignment& assignment : assignments) {
        const int index = parameter_index(assignment.parameter);
        if (index < 0) {
            continue;
        }
        const Numbers value = fit_to_type(assignment.value, parameters()[index].type);
        if (parameters()[index].scope == ParameterScope::scene) {
            write_scene_property(agent, index, value);
        } else {
            crowd_.context_of(agent).parameter(index) = value;
        }
    }
}

void Stage::cross_areas(int agent) {
    const std::vector<SmartArea>& areas = scene().areas;
    const std::span<std::uint8_t> is_in =
        std::span(own_.in_areas).subspan(agent * areas.size(), areas.size());
    // Leaving comes first, so that of two areas side by side the new one has its way.
    for (const int entering : {0, 1}) {
        for (std::size_t index = 0; index < areas.size(); ++index) {
            const SmartArea& area = areas[index];
            if (is_in[index] != entering && holds(area.area, agents_.position(agent)) == (entering != 0)) {
                is_in[index] = static_cast<std::uint8_t>(entering);
                assign(agent, entering != 0 ? area.on_enter : area.on_leave);
            }
        }
    }
}

void Stage::draw_properties(int agent, const Recruits& recruits) {
    for (const PropertyRange& range : recruits.properties) {
        const int index = parameter_index(range.parameter);
        if (index < 0 || parameters()[index].scope == ParameterScope::scene) {
            continue;
        }
        // A stream for each property, so that editing one range leaves the others' values alone.
        Random random(agents_.situation[agent].identity, range.parameter.value);
        const DataType type = parameters()[index].type;
        Numbers value{};
        if (type == DataType::flag || type == DataType::trigger) {
            value[0] = random.uniform() < range.high[0] ? 1 : 0;
        } else if (type == DataType::whole) {
            const float low = std::round(std::min(range.low[0], range.high[0]));
            const float high = std::round(std::max(range.low[0], range.high[0]));
            value[0] = std::min(std::floor(random.uniform(low, high + 1)), high);
        } else {
            for (std::size_t part = 0; part < value.size(); ++part) {
                value[part] = random.uniform(range.low[part], range.high[part]);
            }
        }
        crowd_.context_of(agent).parameter(index) = fit_to_type(value, type);
    }
}

void Stage::recruit(int agent, Id origin, const Recruits& recruits) {
    own_.walkers[agent] = {.origin = origin};
    own_.routes[agent] = {.berth_m = agents_.random[agent].uniform(0.2F, 1.2F)};
    std::fill_n(own_.in_areas.begin() + agent * std::ssize(scene().areas), scene().areas.size(), 0);
    orders_[agent] = &kNoOrders;
    plan_->behaviours->start(recruits.behaviour, mind_of(agent));
    for (int index = 0; index < std::ssize(parameters()); ++index) {
        if (parameters()[index].scope == ParameterScope::scene) {
            crowd_.context_of(agent).parameter(index) = own_.properties[index];
        }
    }
    draw_properties(agent, recruits);
}

}  // namespace throng
