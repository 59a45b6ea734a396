// Filling a scene, and carrying it on through an edit. A first run is an edit of the empty plane.
#include <numeric>
#include <utility>

#include "engine/crowd/crowd_work.h"
#include "engine/crowd/scene/scene_queries.h"

namespace throng {
namespace {

constexpr float kBesideSlotMetres = 1;

template <typename Item>
int index_with_id(const std::vector<Item>& items, Id id) {
    const auto found =
        std::find_if(items.begin(), items.end(), [id](const Item& item) { return item.id == id; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

const Recruits* recruits_from(const Scene& scene, Id origin) {
    if (const int index = index_with_id(scene.populations, origin); index >= 0) {
        return &scene.populations[index].recruits;
    }
    if (const int index = index_with_id(scene.entrances, origin); index >= 0) {
        return &scene.entrances[index].recruits;
    }
    const int index = index_with_id(scene.agents, origin);
    return index >= 0 ? &scene.agents[index].recruits : nullptr;
}

bool draws_the_same(const Recruits& a, const Recruits& b) {
    return std::equal(a.properties.begin(), a.properties.end(), b.properties.begin(), b.properties.end(),
                      [](const PropertyRange& one, const PropertyRange& other) {
                          return one.parameter == other.parameter && one.low == other.low &&
                                 one.high == other.high;
                      });
}

/// Whether it covers all that it did: it is unchanged, or more was painted.
bool keeps_its_ground(const Population& old, const Population& now) {
    if (old.dabs.empty() || now.dabs.size() < old.dabs.size()) {
        return old.dabs.empty() && now.dabs.empty() && old.area.position == now.area.position &&
               old.area.size == now.area.size && old.area.heading == now.area.heading;
    }
    return std::equal(old.dabs.begin(), old.dabs.end(), now.dabs.begin(), [](const Dab& a, const Dab& b) {
        return a.position == b.position && a.radius == b.radius;
    });
}

/// For each population of `from`, its share in the other scene; 0 where it is not there on the same ground.
std::vector<int> shares_kept(const Scene& from, const Scene& other, int other_agents, bool from_is_older) {
    const std::vector<int> shares = population_shares(other, other_agents);
    std::vector<int> kept;
    for (const Population& population : from.populations) {
        const int index = index_with_id(other.populations, population.id);
        const bool stays =
            index >= 0 && (from_is_older ? keeps_its_ground(population, other.populations[index])
                                         : keeps_its_ground(other.populations[index], population));
        kept.push_back(stays ? shares[index] : 0);
    }
    return kept;
}

/// Whether a crowd of this size has the agent, where it was placed.
bool has_placed(const Scene& scene, int agents, const PlacedAgent& placed) {
    const int index = index_with_id(scene.agents, placed.id);
    return index >= 0 && index < agents && scene.agents[index].position == placed.position &&
           scene.agents[index].heading == placed.heading;
}

}  // namespace

int make_way(CrowdState& state, const Venue& venue, int agents, int spare_rows) {
    const Scene& old = venue_of(state.cast.get()).scene;
    const Scene& now = venue.scene;
    std::map<Id, int> surplus;
    for (const PlacedAgent& placed : old.agents) {
        surplus[placed.id] = has_placed(now, agents, placed) ? 0 : 1;
    }
    const std::vector<int> had = population_shares(old, state.settings.agents);
    const std::vector<int> kept = shares_kept(old, now, agents, true);
    for (std::size_t index = 0; index < had.size(); ++index) {
        surplus[old.populations[index].id] = had[index] - kept[index];
    }
    int last_row = -1;
    int others = 0;  // Those whom no item of the new scene accounts for.
    for (int agent = state.agents.size() - 1; agent >= 0; --agent) {
        const Id origin = state.stage.walkers[agent].origin;
        if (state.agents.present[agent] != 0 && surplus[origin]-- > 0) {
            state.agents.present[agent] = 0;
        } else if (state.agents.present[agent] != 0) {
            last_row = std::max(last_row, agent);
            others += origin && recruits_from(now, origin) == nullptr ? 1 : 0;
        }
    }
    const std::vector<int> shares = population_shares(now, agents);
    std::int64_t rows = std::accumulate(shares.begin(), shares.end(), std::int64_t{others} + spare_rows) +
                        std::min<std::int64_t>(std::ssize(now.agents), agents);
    for (const Entrance& entrance : now.entrances) {
        rows += entrance.most;
    }
    return static_cast<int>(std::clamp<std::int64_t>(rows, last_row + 1, kMaxAgents));
}

void Stage::take_over(const Venue& earlier, int earlier_agents) {
    const StageState old = own_;
    const auto rows = static_cast<std::size_t>(agents_.size());
    own_.walkers.resize(rows);
    own_.places.resize(rows);
    own_.routes.resize(rows);
    own_.minds.assign(rows * plan_->behaviours->state_bytes(), {});
    own_.in_areas.assign(rows * scene().areas.size(), 0);
    own_.occupants.assign(plan_->slots.size(), -1);
    carry_items_over(earlier, old);
    for (int agent = 0; agent < agents_.size(); ++agent) {
        if (agents_.present[agent] != 0) {
            carry_agent_over(agent, earlier, old);
        } else {
            own_.routes[agent].stop();
        }
    }
    carry_properties_over(earlier, old);
    add_placed_agents(earlier, earlier_agents);
    add_populations(earlier, earlier_agents);
}

void Stage::carry_properties_over(const Venue& earlier, const StageState& old) {
    own_.properties.assign(parameters().size(), {});
    for (int index = 0; index < std::ssize(parameters()); ++index) {
        const Parameter& now = parameters()[index];
        const int before = index_with_id(earlier.graph.parameters, now.id);
        const Parameter* was = before >= 0 ? &earlier.graph.parameters[before] : nullptr;
        const bool lasts =
            was != nullptr && was->initial == now.initial && was->type == now.type && was->scope == now.scope;
        if (now.scope == ParameterScope::scene) {
            set_for_all(index, lasts ? old.properties[before] : now.initial);
        }
    }
}

void Stage::carry_items_over(const Venue& earlier, const StageState& old) {
    own_.props.clear();
    for (const Prop& prop : scene().props) {
        const int before = index_with_id(earlier.scene.props, prop.id);
        const bool rolls_on = prop.mass_kg > 0 && before >= 0 && earlier.scene.props[before].mass_kg > 0 &&
                              earlier.scene.props[before].place == prop.place;
        own_.props.push_back(rolls_on           ? old.props[before]
                             : prop.mass_kg > 0 ? prop.place
                                                : place_at(prop, scene_time_s(scene(), crowd_.ticks)));
    }
    own_.entrances.clear();
    for (const Entrance& entrance : scene().entrances) {
        const int before = index_with_id(earlier.scene.entrances, entrance.id);
        Random random(crowd_.settings.seed + 1, entrance.id.value);
        const float due = random.uniform(0.5F, 1);
        own_.entrances.push_back(
            before >= 0 ? EntranceState{old.entrances[before].due, 0, old.entrances[before].random}
                        : EntranceState{due, 0, random});
    }
}

void Stage::carry_agent_over(int agent, const Venue& earlier, const StageState& old) {
    SceneWalker& walker = own_.walkers[agent];
    walker.entrance = index_with_id(scene().entrances, walker.origin);
    if (walker.entrance >= 0) {
        ++own_.entrances[walker.entrance].inside;
    }
    const Behaviours& old_trees = *earlier.plan->behaviours;
    const Recruits* was = recruits_from(earlier.scene, walker.origin);
    const Recruits* now = recruits_from(scene(), walker.origin);
    if (was != nullptr && now != nullptr &&
        (was->behaviour != now->behaviour || !old_trees.has(was->behaviour))) {
        plan_->behaviours->start(now->behaviour, mind_of(agent));
    } else {
        plan_->behaviours->resume(old_trees, &old.minds[agent * old_trees.state_bytes()], mind_of(agent));
    }
    if (was != nullptr && now != nullptr && !draws_the_same(*was, *now)) {
        draw_properties(agent, *now);
    }
    const std::vector<SmartArea>& areas = scene().areas;
    for (std::size_t index = 0; index < areas.size(); ++index) {
        if (const int before = index_with_id(earlier.scene.areas, areas[index].id); before >= 0) {
            own_.in_areas[agent * areas.size() + index] =
                old.in_areas[agent * earlier.scene.areas.size() + before];
        }
    }
    carry_trip_over(agent, earlier);
}

void Stage::carry_trip_over(int agent, const Venue& earlier) {
    SceneWalker& walker = own_.walkers[agent];
    Trip& trip = walker.trip;
    Seat& seat = walker.seat;
    bool goal_moved = false;
    if (trip.item >= 0 && trip.order.goal.kind == Place::Kind::exit) {
        trip.item = index_with_id(scene().exits, earlier.scene.exits[trip.item].id);
        goal_moved = true;
    } else if (trip.item >= 0) {
        const InterestPoint& was = earlier.scene.points[trip.item];
        trip.item = index_with_id(scene().points, was.id);
        const InterestPoint* now = trip.item >= 0 ? &scene().points[trip.item] : nullptr;
        goal_moved = now == nullptr || now->position != was.position || now->radius != was.radius ||
                     now->slots.empty() != was.slots.empty();
    }
    if (seat.phase != SlotPhase::none) {
        const SlotPlan& was = earlier.plan->slots[seat.slot];
        const int point = index_with_id(scene().points, earlier.scene.points[was.point].id);
        const int number = seat.slot - earlier.plan->points[was.point].first_slot;
        seat.slot = point >= 0 && number < plan_->points[point].slot_count
                        ? plan_->points[point].first_slot + number
                        : -1;
        goal_moved = seat.slot < 0 || plan_->slots[seat.slot].slot.position != was.slot.position ||
                     plan_->slots[seat.slot].slot.heading != was.slot.heading;
        if (goal_moved || seat.phase == SlotPhase::claimed) {
            seat = {.take = seat.take};
            goal_moved = true;
        } else {
            own_.occupants[seat.slot] = agent;
        }
    }
    const bool mesh_changed = earlier.plan->mesh != mesh_;
    // One whose seat was taken away would stay off the mesh for as long as it stood still.
    const auto is_beside = [&](const SlotPlan& plan) {
        return distance(plan.slot.position, agents_.position(agent)) < kBesideSlotMetres;
    };
    const bool is_stranded =
        length(walker.overhang) > 0 && std::none_of(plan_->slots.begin(), plan_->slots.end(), is_beside);
    if (mesh_changed && seat.phase != SlotPhase::none) {
        own_.places[agent] = plan_->slots[seat.slot].approach;
    } else if (mesh_changed || (is_stranded && seat.phase == SlotPhase::none)) {
        put(agent, agents_.position(agent));
    }
    if (goal_moved || mesh_changed) {
        own_.routes[agent].stop();
        trip.at_rest = trip.at_rest && !goal_moved;
        trip.needs_target = trip.state != MoveProgress::State::none && !seat.wanted;
        trip.state = trip.needs_target && !trip.at_rest ? MoveProgress::State::moving : trip.state;
    }
}

int Stage::add_agent(Id origin, const Recruits& recruits, const NavPoint& spot, float heading) {
    const int agent = crowd_.admit_anywhere();
    if (agent >= 0) {
        crowd_.set_down(agent, {{on_ground(spot.position), heading}, {.wish = {{}, heading}}});
        recruit(agent, origin, recruits);
        put(agent, spot.position);
    }
    return agent;
}

void Stage::add_placed_agents(const Venue& earlier, int earlier_agents) {
    const std::vector<PlacedAgent>& placed = scene().agents;
    for (int index = 0; index < std::min<std::int64_t>(std::ssize(placed), crowd_.settings.agents); ++index) {
        if (!has_placed(earlier.scene, earlier_agents, placed[index])) {
            add_agent(placed[index].id, placed[index].recruits, {placed[index].position},
                      placed[index].heading);
        }
    }
}

void Stage::add_populations(const Venue& earlier, int earlier_agents) {
    std::vector<Vec3> taken;
    for (int agent = 0; agent < agents_.size(); ++agent) {
        if (agents_.present[agent] != 0) {
            taken.push_back(agents_.position(agent));
        }
    }
    const std::vector<int> shares = population_shares(scene(), crowd_.settings.agents);
    const std::vector<int> had = shares_kept(scene(), earlier.scene, earlier_agents, false);
    for (std::size_t index = 0; index < shares.size(); ++index) {
        if (shares[index] <= had[index]) {
            continue;
        }
        const Population& population = scene().populations[index];
        // Those who are painted in appear under the brush.
        const int before = had[index] > 0 ? index_with_id(earlier.scene.populations, population.id) : -1;
        const std::size_t old_dabs = before >= 0 ? earlier.scene.populations[before].dabs.size() : 0;
        const Ground ground(
            mesh_, population.area,
            std::span(population.dabs).subspan(old_dabs < population.dabs.size() ? old_dabs : 0));
        Random random(crowd_.settings.seed + 2 + had[index], population.id.value);
        for (const NavPoint& spot : spread_over(ground, shares[index] - had[index], random, taken)) {
            add_agent(population.id, population.recruits, spot, random.uniform(-kPi, kPi));
        }
    }
}

}  // namespace throng
