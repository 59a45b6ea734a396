#include "engine/crowd/scene/scene_queries.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/crowd/scene/stage.h"

namespace throng {
namespace {

constexpr std::size_t kMostRouteReports = 300;

RouteReport report_route(const CrowdState& crowd, int agent, const NavMesh* mesh_to_follow) {
    const Trip& trip = crowd.stage.walkers[agent].trip;
    const Route& route = crowd.stage.routes[agent];
    RouteReport report{agent, {crowd.agents.position(agent)}, trip.state};
    if (route.state == RouteState::found && mesh_to_follow != nullptr) {
        report.points = route_line(*mesh_to_follow, crowd.stage.places[agent], route);
        return report;
    }
    for (int corner = route.next; route.state != RouteState::idle && corner < route.corner_count; ++corner) {
        report.points.push_back(route.corners[corner].wide.position);
    }
    const bool has_target = trip.state == MoveProgress::State::moving && !trip.needs_target;
    if (!route.partial || route.state == RouteState::idle) {
        report.points.push_back(has_target ? trip.target.position : trip.order.goal.position);
    }
    return report;
}

}  // namespace

std::shared_ptr<const BehaviourReport> Stage::behaviour_report(int agent) {
    if (!Behaviours::behaviour_of(mind_of(agent))) {
        return nullptr;
    }
    return std::make_shared<const BehaviourReport>(
        plan_->behaviours->report(crowd_.context_of(agent), world_, mind_of(agent)));
}

bool Stage::has_entered(int agent, Id node) const {
    return plan_->behaviours->entered(mind_of(agent), node, crowd_.ticks - 1);
}

SceneReport Stage::report(int selected_agent) const {
    SceneReport report{.time_s = scene_time_s(scene(), crowd_.ticks),
                       .props = own_.props,
                       .properties = own_.properties,
                       .present = agents_.count_present(),
                       .entered = own_.entered,
                       .left = own_.left};
    for (const PointPlan& point : plan_->points) {
        const auto first = own_.occupants.begin() + point.first_slot;
        report.occupants.emplace_back(first, first + point.slot_count);
    }
    const auto is_going = [&](int agent) {
        const MoveProgress::State state = own_.walkers[agent].trip.state;
        return world_.is_present(agent) && state != MoveProgress::State::none &&
               state != MoveProgress::State::arrived;
    };
    const bool has_selection = world_.is_present(selected_agent);
    for (int index = 0; index < std::ssize(parameters()); ++index) {
        if (parameters()[index].scope == ParameterScope::agent) {
            report.properties[index] = has_selection ? crowd_.context_of(selected_agent).parameter(index)
                                                     : parameters()[index].initial;
        }
    }
    if (has_selection && is_going(selected_agent)) {
        report.routes.push_back(report_route(crowd_, selected_agent, mesh_));
    }
    for (int agent = 0; agent < agents_.size(); ++agent) {
        const bool is_here = world_.is_present(agent);
        report.behaviours.push_back(is_here ? Behaviours::behaviour_of(mind_of(agent)) : Id());
        report.origins.push_back(is_here ? own_.walkers[agent].origin : Id());
        if (agent != selected_agent && report.routes.size() < kMostRouteReports && is_going(agent)) {
            report.routes.push_back(report_route(crowd_, agent, nullptr));
        }
    }
    return report;
}

}  // namespace throng
