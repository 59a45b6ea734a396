// From a move order to the spot that this agent is to walk to.
#include "engine/crowd/crowd_host.h"
#include "engine/crowd/scene/stage.h"

namespace throng {
namespace {

constexpr float kGoalSlack = 0.3F;  ///< Metres by which the mesh falls short of a wall.
constexpr float kOtherGoal = 1;     ///< Metres. A goal that moves less is the same one, nudged.
constexpr int kGatherTries = 8;

bool is_item(const Place& goal) {
    return goal.kind == Place::Kind::interest_point || goal.kind == Place::Kind::exit;
}

bool is_same_goal(const MoveOrder& a, const MoveOrder& b) {
    return a.goal.kind == b.goal.kind && a.goal.index == b.goal.index && a.goal.position == b.goal.position &&
           (a.uses_slot == b.uses_slot || !is_item(a.goal));
}

}  // namespace

void Stage::take_order(int agent) {
    using State = MoveProgress::State;
    SceneWalker& walker = own_.walkers[agent];
    Trip& trip = walker.trip;
    const std::optional<MoveOrder>& order = orders(agent).move;
    if (!order) {
        if (trip.state != State::none) {
            trip.coasts = trip.order.passing && trip.state == State::arrived;
            trip.state = State::none;
            trip.needs_target = walker.seat.wanted = false;
            trip.needs_look = true;
            own_.routes[agent].stop();
        }
        return;
    }
    const bool is_same = is_same_goal(trip.order, *order);
    const bool tries_again = trip.state > State::arrived && (is_turn_of(agent) || trip.order.by != order->by);
    if (is_same && trip.state != State::none && !tries_again) {
        trip.order = *order;
        return;
    }
    const bool is_nudged = trip.order.goal.kind == order->goal.kind && trip.order.by == order->by &&
                           !is_item(order->goal) &&
                           distance(trip.order.goal.position, order->goal.position) < kOtherGoal;
    if (!is_same && !is_nudged) {
        trip.at_rest = false;
    } else if (distance(trip.order.goal.position, order->goal.position) > kGoalSlack) {
        trip.rest_m = std::min(trip.rest_m, order->within_m);
    }
    if (!trip.at_rest && (!is_nudged || trip.state == State::none)) {
        trip.nearest_m = INFINITY;
        trip.stalled_looks = 0;
    } else if (!trip.at_rest) {
        // One who keeps up with a goal that moves on is getting on, though it comes no nearer.
        const Vec3 here = agents_.position(agent);
        trip.nearest_m += distance(here, order->goal.position) - distance(here, trip.order.goal.position);
    }
    // After an edit of the scene, the order of a running node still has the old index.
    if (!is_same || trip.state == State::none) {
        const auto count =
            order->goal.kind == Place::Kind::exit ? std::ssize(scene().exits) : std::ssize(scene().points);
        trip.item = is_item(order->goal) && order->goal.index < count ? order->goal.index : -1;
    }
    trip.state = is_nudged && trip.state == State::arrived ? State::arrived : State::moving;
    trip.order = *order;
    trip.needs_target = trip.needs_look = true;
    walker.seat.wanted = false;
}

void Stage::find_target(int agent) {
    Trip& trip = own_.walkers[agent].trip;
    const Place& goal = trip.order.goal;
    trip.needs_target = false;
    trip.is_led = host_ != nullptr && host_->way(agent, agents_.position(agent), goal.position).has_value();
    if (trip.is_led) {
        own_.places[agent].polygon = -1;
    } else if (mesh_ != nullptr && !own_.places[agent].on_mesh()) {
        put(agent, agents_.position(agent));
        trip.needs_target = false;
    }
    if (goal.kind == Place::Kind::nowhere || !is_finite(goal.position) || (is_item(goal) && trip.item < 0) ||
        (goal.kind == Place::Kind::agent && !world_.is_present(goal.index))) {
        fail_trip(agent, MoveProgress::State::gone);
    } else if (goal.kind == Place::Kind::exit) {
        aim_at_exit(agent);
    } else if (goal.kind != Place::Kind::interest_point) {
        aim_at(agent, goal.position, std::max(trip.order.within_m, 0.6F) + kGoalSlack);
    } else if (const InterestPoint& point = scene().points[trip.item]; !trip.order.uses_slot) {
        aim_at(agent, point.position, std::max(trip.order.within_m, point.radius) + kGoalSlack);
    } else if (point.slots.empty()) {
        aim_within_point(agent);
    } else {
        trip.needs_slot = true;
    }
}

std::optional<int> Stage::island_of(int agent) const {
    const NavPoint& place = own_.places[agent];
    return place.on_mesh() ? std::optional(mesh_->island_of(place.polygon)) : std::nullopt;
}

bool Stage::can_reach(int agent, const NavPoint& spot) const {
    return mesh_ == nullptr || own_.walkers[agent].trip.is_led || mesh_->connected(own_.places[agent], spot);
}

void Stage::aim_at(int agent, Vec3 goal, float range_m) {
    NavPoint spot = ground_near(own_.walkers[agent].trip.is_led ? nullptr : mesh_, goal, range_m);
    // A goal in a piece of furniture finds its top first. One that is level with other ground is cut off.
    if (!can_reach(agent, spot) && spot.on_mesh() && std::abs(spot.position.y - goal.y) > kMostStep) {
        spot = ground_near(mesh_, goal, range_m, island_of(agent));
    }
    if (can_reach(agent, spot)) {
        set_target(agent, spot);
    } else {
        fail_trip(agent,
                  spot.on_mesh() ? MoveProgress::State::no_way_there : MoveProgress::State::off_the_mesh);
    }
}

void Stage::aim_at_exit(int agent) {
    const std::vector<NavPoint>& doors = plan_->exits[own_.walkers[agent].trip.item].doors;
    const NavPoint* best = nullptr;
    const Vec3 here = agents_.position(agent);
    for (const NavPoint& door : doors) {
        if (can_reach(agent, door) &&
            (best == nullptr || distance(door.position, here) < distance(best->position, here))) {
            best = &door;
        }
    }
    if (best != nullptr) {
        set_target(agent, *best);
    } else {
        fail_trip(agent,
                  doors.empty() ? MoveProgress::State::off_the_mesh : MoveProgress::State::no_way_there);
    }
}

void Stage::aim_within_point(int agent) {
    const Trip& trip = own_.walkers[agent].trip;
    const InterestPoint& point = scene().points[trip.item];
    if (trip.at_rest) {
        set_target(agent, own_.places[agent]);
        return;
    }
    // Each takes a spot of its own, a body's width inside the rim, and on the same side of any wall.
    const NavMesh* mesh = trip.is_led ? nullptr : mesh_;
    const NavPoint middle = ground_near(mesh, point.position, kGoalSlack);
    const bool is_open = middle.on_mesh() && std::abs(middle.position.y - point.position.y) < kMostStep &&
                         distance(middle.position, point.position) < kMostStep;
    Random& random = agents_.random[agent];
    for (int attempt = 0; attempt < kGatherTries; ++attempt) {
        const float out = std::sqrt(random.uniform()) * std::max(point.radius - 0.4F, 0.0F);
        const Vec3 position = point.position + at_height(heading_direction(random.uniform(-kPi, kPi)) * out);
        const NavPoint spot = mesh != nullptr ? mesh->locate(position) : NavPoint{position};
        if (can_reach(agent, spot) && (!is_open || mesh->sees(middle, spot))) {
            set_target(agent, spot);
            return;
        }
    }
    aim_at(agent, point.position, point.radius + 2 * kGoalSlack);
}

void Stage::set_target(int agent, const NavPoint& target) {
    Trip& trip = own_.walkers[agent].trip;
    trip.target = target;
    trip.needs_look = true;
    if (mesh_ != nullptr && !trip.is_led) {
        own_.routes[agent].head_for(target);
    } else {
        own_.routes[agent].stop();
    }
}

void Stage::fail_trip(int agent, MoveProgress::State why) {
    SceneWalker& walker = own_.walkers[agent];
    walker.trip.state = why;
    walker.trip.at_rest = walker.seat.wanted = false;
    own_.routes[agent].stop();
}

}  // namespace throng
