// From an agent's trip and orders to its wish and its situation.
#include <utility>

#include "engine/crowd/crowd_host.h"
#include "engine/crowd/crowd_work.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/graph/nodes/performance_node.h"

namespace throng {
namespace {

constexpr float kSecondsToStop = 0.43F;  ///< A course goes on for this long at its speed when told to stop.
constexpr float kApproachPace = 1.3F;    ///< A runner slows to this before it stops.
constexpr float kRestSlack = 0.27F;  ///< Metres farther from its goal at which one at rest sets off again.
constexpr float kProgress = 0.15F;   ///< Metres nearer that count as getting on.
constexpr float kLastSteps = 2;      ///< Metres from its goal, within which it waits for nobody.
constexpr float kExactGoal = 0.45F;  ///< An order to get within this, or less, is for an exact spot.
constexpr float kShoulderGap = 0.45F;
constexpr float kBlockerRange = 5;
constexpr float kBlockerBerth = 0.35F;
constexpr float kHeadTurn = radians(30);  ///< What is further round than this, the body turns to.
/// One whose route waits its turn goes on as it was for so long, and then stands.
constexpr int kTicksOnWithNoWay = kTickHz / 3;

// Looks come ten times a second.
constexpr int kBriefStall = 4;
constexpr int kLongStall = 15;
constexpr int kPatientLooks =
    150;  ///< One that has waited so long pushes on for a while, so no ring can lock.

}  // namespace

void Stage::wish(int agent) {
    SceneWalker& walker = own_.walkers[agent];
    Trip& trip = walker.trip;
    set_situation(agent);
    if (!std::exchange(trip.needs_look, false) && !is_turn_of(agent)) {
        return;
    }
    const bool is_under_way =
        trip.state == MoveProgress::State::moving || trip.state == MoveProgress::State::arrived;
    const bool coasts = std::exchange(trip.coasts, false) && agents_.rooted[agent] == 0;
    if (is_under_way && !trip.needs_target && agents_.rooted[agent] == 0) {
        walk(agent);
    } else if (!coasts) {
        stand(agent);
    }
}

void Stage::set_situation(int agent) {
    SceneWalker& walker = own_.walkers[agent];
    Situation& situation = agents_.situation[agent];
    const Orders& ordered = orders(agent);
    situation.look_at = ordered.look_at;
    if (agents_.held[agent] != 0) {
        return;
    }
    const Performance& asked = ordered.performance;
    const SlotPhase phase = walker.seat.phase;
    const bool is_free = phase <= SlotPhase::claimed || phase == SlotPhase::staying;
    const bool performs = asked.clip && is_free;
    situation.performance = performs ? asked : slot_performance(agent);
    if (performs && has_played(performers_[crowd_.repertoire_of(agent)], crowd_.context_of(agent), asked)) {
        walker.performed = asked.take;
    }
    agents_.rooted[agent] = phase > SlotPhase::claimed || (performs && !asked.with_motion) ? 1 : 0;
}

void Stage::stand(int agent) {
    SceneWalker& walker = own_.walkers[agent];
    const Placement& placement = agents_.placement[agent];
    const std::optional<Vec3>& look_at = orders(agent).look_at;
    if (walker.seat.phase > SlotPhase::claimed) {
        const bool aligns = walker.seat.phase == SlotPhase::aligning;
        walker.facing = aligns ? std::optional(plan_->slots[walker.seat.slot].slot.heading) : std::nullopt;
    } else if (look_at && length(on_ground(*look_at) - placement.position) > agents_.radius[agent]) {
        const float heading = heading_of(on_ground(*look_at) - placement.position);
        const float off = std::abs(wrap_angle(heading - placement.heading));
        walker.facing =
            off > (walker.facing ? kHeadTurn / 3 : kHeadTurn) ? std::optional(heading) : std::nullopt;
    } else {
        walker.facing.reset();
    }
    Errand& errand = agents_.errand[agent];
    errand.wish = {{}, walker.facing.value_or(placement.heading)};
    errand.arrived = true;
}

std::optional<Waypoint> Stage::next_waypoint(int agent) {
    const Trip& trip = own_.walkers[agent].trip;
    const Vec3 here = agents_.position(agent);
    const Vec3 target = trip.target.position;
    const auto way = trip.is_led && host_ != nullptr ? host_->way(agent, here, target) : std::nullopt;
    if (way && (!way->exists || !is_finite(way->corner))) {
        return std::nullopt;
    }
    if (mesh_ == nullptr || trip.is_led) {
        const Vec3 corner = way ? way->corner : target;
        const float beyond = length(on_ground(target - corner));
        return Waypoint{corner, length(on_ground(corner - here)) + beyond};
    }
    Route& route = own_.routes[agent];
    return route.failed() ? std::nullopt : std::optional(follow(*mesh_, own_.places[agent], route));
}

void Stage::walk(int agent) {
    SceneWalker& walker = own_.walkers[agent];
    Trip& trip = walker.trip;
    if (const Route& route = own_.routes[agent]; route.is_pending()) {
        trip.needs_look = true;
        if (route.waits > kTicksOnWithNoWay) {
            stand(agent);
        }
        return;
    }
    const std::optional<Waypoint> waypoint = next_waypoint(agent);
    if (!waypoint) {
        fail_trip(agent, MoveProgress::State::no_way_there);
        stand(agent);
        return;
    }
    Errand& errand = agents_.errand[agent];
    errand.has_goal = true;
    errand.goal = on_ground(trip.target.position);
    const bool gets_on = waypoint->remaining_m < trip.nearest_m - kProgress;
    trip.nearest_m = gets_on ? waypoint->remaining_m : trip.nearest_m;
    trip.stalled_looks = gets_on ? 0 : trip.stalled_looks + 1;
    const bool has_reached = is_there(agent, waypoint->remaining_m);
    if (has_reached || is_as_near_as_it_gets(agent, waypoint->remaining_m)) {
        if (!trip.at_rest) {
            trip.rest_m = (has_reached ? std::max(trip.order.within_m, kRestSlack) : waypoint->remaining_m) +
                          kRestSlack;
        }
        arrive(agent);
        // One who is passing keeps its stride until it is told where to go next.
        if (!trip.order.passing || walker.seat.phase != SlotPhase::none || trip.stalled_looks > kBriefStall) {
            stand(agent);
        }
        return;
    }
    if (std::exchange(trip.at_rest, false)) {
        trip.nearest_m = waypoint->remaining_m;
        trip.stalled_looks = 0;
    }
    trip.state = MoveProgress::State::moving;
    make_for(agent, *waypoint);
}

void Stage::make_for(int agent, const Waypoint& waypoint) {
    SceneWalker& walker = own_.walkers[agent];
    const Trip& trip = walker.trip;
    Errand& errand = agents_.errand[agent];
    const Vec2 here = agents_.placement[agent].position;
    Vec2 aim = on_ground(waypoint.position);
    for (const Blocker& blocker : blockers_) {
        const float radius = agents_.radius[agent];
        if (blocker.is_near(agents_.position(agent), kBlockerRange) &&
            blocker.crosses(here, aim, 0.9F * radius)) {
            aim = blocker.way_round(here, aim, radius + kBlockerBerth);
        }
    }
    const bool stops = !trip.order.passing && trip.order.goal.kind != Place::Kind::exit;
    errand.pace = stops ? std::min(trip.order.pace_m_s, std::max(kApproachPace, waypoint.remaining_m))
                        : trip.order.pace_m_s;
    const float heading = aim == here ? agents_.placement[agent].heading : heading_of(aim - here);
    errand.wish = {heading_direction(heading) * crowd_.gaits_of(agent).choose(errand.pace), heading};
    errand.arrived = false;
    errand.patient = waypoint.remaining_m > kLastSteps &&
                     trip.stalled_looks % (kPatientLooks + kLongStall) < kPatientLooks;
    walker.facing.reset();
}

bool Stage::is_there(int agent, float remaining_m) const {
    const SceneWalker& walker = own_.walkers[agent];
    const Trip& trip = walker.trip;
    const float to_stop = kSecondsToStop * length(agents_.course[agent].velocity);
    if (trip.order.goal.kind == Place::Kind::exit) {
        return holds(scene().exits[trip.item].area, agents_.position(agent)) || remaining_m < 0.4F;
    }
    if (walker.seat.phase == SlotPhase::claimed) {
        const float beyond = distance(trip.target.position, plan_->slots[walker.seat.slot].slot.position);
        return remaining_m + std::min(beyond, 0.25F) < std::max(to_stop, 0.4F) ||
               (remaining_m < 1 && trip.stalled_looks > kLongStall);
    }
    if (trip.at_rest) {
        return remaining_m < std::max(trip.rest_m, to_stop + kRestSlack);
    }
    return remaining_m <= std::max(trip.order.within_m, trip.order.passing ? 0 : to_stop);
}

// Not all who go to one place can stand on it. Those who are stopped by others that are there, are there.
bool Stage::is_as_near_as_it_gets(int agent, float remaining_m) const {
    const Trip& trip = own_.walkers[agent].trip;
    const Vec3 here = agents_.position(agent);
    const Vec3 goal = trip.order.goal.position;
    const bool is_round_a_wall = remaining_m > 1.5F * distance(here, trip.target.position) + 1;
    if (trip.order.goal.kind == Place::Kind::exit || own_.walkers[agent].seat.phase != SlotPhase::none ||
        is_round_a_wall) {
        return false;
    }
    const bool gathers = trip.item >= 0 && trip.order.uses_slot;
    if (gathers && distance(here, scene().points[trip.item].position) < scene().points[trip.item].radius) {
        return trip.at_rest || trip.stalled_looks > 2 * kBriefStall;
    }
    if (trip.at_rest || trip.stalled_looks <= (gathers ? kLongStall : kBriefStall)) {
        return false;
    }
    // One that must be exact, as in a queue, waits for a stranger to move. Others make do.
    const float within = trip.order.within_m;
    if (trip.stalled_looks > 2 * kLongStall && within > kExactGoal && remaining_m < within + 1) {
        return true;
    }
    const Neighbours& neighbours = agents_.neighbours[agent];
    return std::any_of(neighbours.ids.begin(), neighbours.ids.begin() + neighbours.count, [&](int other) {
        const std::optional<Vec3>& rest = rests_at_[other];
        const Vec3 there = agents_.position(other);
        return agents_.present[other] != 0 && rest && distance(*rest, goal) < kRestSlack &&
               distance(there, here) < agents_.radius[agent] + agents_.radius[other] + kShoulderGap &&
               distance(there, goal) < distance(here, goal);
    });
}

bool Stage::shoulders_through(int agent) const {
    const Vec2 wish = agents_.errand[agent].wish.velocity;
    if (own_.walkers[agent].trip.stalled_looks <= 3 * kLongStall || wish == Vec2()) {
        return false;
    }
    int standers = 0;
    const Neighbours& neighbours = agents_.neighbours[agent];
    for (const int other : std::span(neighbours.ids).first(neighbours.count)) {
        const Vec2 offset = agents_.placement[other].position - agents_.placement[agent].position;
        if (length(offset) < agents_.radius[agent] + agents_.radius[other] + 2 * kShoulderGap &&
            dot(offset, wish) > 0) {
            if (!agents_.errand[other].arrived || agents_.rooted[other] != 0) {
                return false;
            }
            ++standers;
        }
    }
    return standers > 0;
}

void Stage::arrive(int agent) {
    SceneWalker& walker = own_.walkers[agent];
    Trip& trip = walker.trip;
    if (walker.seat.phase == SlotPhase::claimed) {
        begin_phase(agent, SlotPhase::aligning);
        return;
    }
    trip.at_rest = walker.seat.phase == SlotPhase::none;
    if (std::exchange(trip.state, MoveProgress::State::arrived) == MoveProgress::State::arrived) {
        return;
    }
    AgentNotes& notes = work_.notes[agent];
    notes.arrived = true;
    if (trip.order.goal.kind == Place::Kind::interest_point) {
        notes.arrived_at = scene().points[trip.item].id;
        assign(agent, scene().points[trip.item].on_reach);
    }
}

}  // namespace throng
