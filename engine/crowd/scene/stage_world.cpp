#include "engine/crowd/scene/stage_world.h"

#include "engine/crowd/crowd_host.h"
#include "engine/crowd/crowd_work.h"

namespace throng {
namespace {

constexpr float kWalkableRange = 6;
constexpr std::size_t kLongestHostType = 127;

}  // namespace

Vec3 StageWorld::position(int agent) const {
    return stage_.agents_.position(agent);
}

Vec2 StageWorld::velocity(int agent) const {
    return stage_.agents_.velocity[agent];
}

std::span<const Numbers> StageWorld::properties(int agent) const {
    const std::size_t count = stage_.parameters().size();
    return std::span(stage_.shown_properties_).subspan(agent * count, count);
}

Numbers StageWorld::sign(int agent) const {
    return stage_.own_.walkers[agent].sign;
}

bool StageWorld::is_present(int agent) const {
    return agent >= 0 && agent < stage_.agents_.size() && stage_.agents_.present[agent] != 0;
}

int StageWorld::agents_near(Vec3 position, float range_m, std::span<int> found) const {
    // Where they do not all fit, the nearest are of most use.
    const auto is_nearer = [&](int a, int b) {
        const Vec3 to_a = this->position(a) - position;
        const Vec3 to_b = this->position(b) - position;
        return std::pair(dot(to_a, to_a), a) < std::pair(dot(to_b, to_b), b);
    };
    std::size_t count = 0;
    stage_.work_.grid.for_each_within(position, range_m, [&](int agent, float /*squared*/) {
        if (count < found.size()) {
            found[count++] = agent;
            if (count == found.size()) {
                std::make_heap(found.begin(), found.end(), is_nearer);
            }
        } else if (count > 0 && is_nearer(agent, found.front())) {
            std::pop_heap(found.begin(), found.end(), is_nearer);
            found.back() = agent;
            std::push_heap(found.begin(), found.end(), is_nearer);
        }
    });
    std::sort(found.begin(), found.begin() + static_cast<std::ptrdiff_t>(count));
    return static_cast<int>(count);
}

float StageWorld::heading_at(const Place& place) const {
    const Scene& scene = stage_.scene();
    if (place.kind == Place::Kind::agent && is_present(place.index)) {
        return stage_.agents_.placement[place.index].heading;
    }
    if (place.kind == Place::Kind::interest_point && place.index < std::ssize(scene.points)) {
        return scene.points[place.index].heading;
    }
    const bool is_exit = place.kind == Place::Kind::exit && place.index < std::ssize(scene.exits);
    return is_exit ? scene.exits[place.index].area.heading : 0;
}

std::span<const Place> StageWorld::places_of_type(std::string_view type) const {
    const auto found = stage_.plan_->by_type.find(type);
    return found == stage_.plan_->by_type.end() ? std::span<const Place>() : found->second;
}

Place StageWorld::hosts_point(int agent, std::string_view type, float range_m) const {
    if (stage_.host_ == nullptr) {
        return {};
    }
    std::array<char, kLongestHostType + 1> text{};
    type.copy(text.data(), kLongestHostType);
    const std::optional<Vec3> found =
        stage_.host_->interest_point(agent, position(agent), text.data(), range_m);
    return found && is_finite(*found) ? Place{Place::Kind::spot, 0, *found} : Place();
}

bool StageWorld::has_room(int agent, const Place& place) const {
    if (place.kind == Place::Kind::exit) {
        return true;
    }
    const PointPlan& point = stage_.plan_->points[place.index];
    const auto occupants = std::span(stage_.own_.occupants).subspan(point.first_slot, point.slot_count);
    return occupants.empty() || std::any_of(occupants.begin(), occupants.end(), [agent](int occupant) {
               return occupant < 0 || occupant == agent;
           });
}

bool StageWorld::can_reach(int agent, const Place& place) const {
    const std::optional<int> island = stage_.island_of(agent);
    if (!island) {
        return true;
    }
    if (place.kind == Place::Kind::exit) {
        const std::vector<NavPoint>& doors = stage_.plan_->exits[place.index].doors;
        return std::any_of(doors.begin(), doors.end(),
                           [&](const NavPoint& door) { return stage_.can_reach(agent, door); });
    }
    const std::vector<int>& islands = stage_.plan_->points[place.index].islands;
    return std::find(islands.begin(), islands.end(), *island) != islands.end();
}

// One that is out of reach is given where there is no other, so that the move to it says what is wrong.
Place StageWorld::nearest_interest_point(int agent, std::string_view type, float range_m) const {
    Place best = hosts_point(agent, type, range_m);
    if (best.kind != Place::Kind::nowhere) {
        return best;
    }
    const Vec3 here = position(agent);
    std::pair least(true, INFINITY);
    for (const Place& place : places_of_type(type)) {
        const float squared = dot(place.position - here, place.position - here);
        if (squared <= square(range_m) && (least.first || squared < least.second) && has_room(agent, place)) {
            if (const std::pair rank(!can_reach(agent, place), squared); rank < least) {
                least = rank;
                best = place;
            }
        }
    }
    return best;
}

Place StageWorld::any_interest_point(int agent, std::string_view type, float range_m, float pick) const {
    const Vec3 here = position(agent);
    const auto will_do = [&](const Place& place) {
        return dot(place.position - here, place.position - here) <= square(range_m) &&
               has_room(agent, place) && can_reach(agent, place);
    };
    const std::span<const Place> places = places_of_type(type);
    const auto count = static_cast<int>(std::count_if(places.begin(), places.end(), will_do));
    int skipped = std::min(static_cast<int>(saturate(pick) * static_cast<float>(count)), count - 1);
    for (const Place& place : places) {
        if (will_do(place) && skipped-- == 0) {
            return place;
        }
    }
    return nearest_interest_point(agent, type, range_m);
}

Place StageWorld::nearest_agent(int agent, const AgentFilter& filter, float range_m) const {
    std::pair least(INFINITY, -1);
    // Most often there is one close by, and the whole range need not be searched.
    for (float reach = NeighbourGrid::kRange / 2; least.second < 0; reach *= 4) {
        stage_.work_.grid.for_each_within(position(agent), std::min(reach, range_m),
                                          [&](int other, float squared) {
                                              if (other != agent && std::pair(squared, other) < least &&
                                                  is_present(other) && filter.accepts(properties(other))) {
                                                  least = {squared, other};
                                              }
                                          });
        if (!(reach < range_m)) {
            break;
        }
    }
    return least.second < 0 ? Place() : Place{Place::Kind::agent, least.second, position(least.second)};
}

Place StageWorld::place_of(Id item) const {
    const VenuePlan& plan = *stage_.plan_;
    if (const auto prop = plan.props.find(item); prop != plan.props.end()) {
        return {Place::Kind::spot, 0, stage_.own_.props[prop->second].position};
    }
    const auto found = plan.places.find(item);
    return found == plan.places.end() ? Place() : found->second;
}

Place StageWorld::walkable_near(Vec3 position) const {
    if (const auto spot = stage_.host_ != nullptr ? stage_.host_->walkable_near(position) : std::nullopt) {
        return is_finite(*spot) ? Place{Place::Kind::spot, 0, *spot} : Place();
    }
    const NavMesh* mesh = stage_.mesh_;
    if (mesh == nullptr) {
        return {Place::Kind::spot, 0, position};
    }
    NavPoint spot = mesh->locate(position, kMostStep);
    spot = spot.on_mesh() ? spot : mesh->nearest(position, kWalkableRange, 0);
    spot = spot.on_mesh() ? spot : mesh->nearest(position, 4 * kWalkableRange);
    return spot.on_mesh() ? Place{Place::Kind::spot, 0, spot.position} : Place();
}

PathView StageWorld::path(int agent, Id path) const {
    const Vec3 here = position(agent);
    PathView best;
    float least = INFINITY;
    for (const Path& candidate : stage_.scene().paths) {
        const std::vector<Vec3>& points = candidate.points;
        if (candidate.id == path) {
            return {points, candidate.closed, candidate.id};
        }
        for (std::size_t index = 0; !path && index < points.size(); ++index) {
            const bool is_end = index + 1 == points.size() && !candidate.closed;
            const Vec3 along = is_end ? Vec3() : points[(index + 1) % points.size()] - points[index];
            const float share =
                saturate(dot(here - points[index], along) / std::max(dot(along, along), 1e-6F));
            if (const float metres = distance(points[index] + along * share, here); metres < least) {
                least = metres;
                best = {points, candidate.closed, candidate.id};
            }
        }
    }
    return best;
}

bool StageWorld::clear_between(Vec3 from, Vec3 to) const {
    if (const auto clear = stage_.host_ != nullptr ? stage_.host_->clear_between(from, to) : std::nullopt) {
        return *clear;
    }
    for (const Blocker& blocker : stage_.blockers_) {
        if (blocker.is_near(from, distance(from, to)) && blocker.crosses(on_ground(from), on_ground(to), 0) &&
            blocker.way_out(on_ground(to), 0) == Vec2()) {
            return false;
        }
    }
    const NavMesh* mesh = stage_.mesh_;
    if (mesh == nullptr) {
        return true;
    }
    const NavPoint start = ground_near(mesh, from, kSlotReach);
    const NavPoint end = ground_near(mesh, to, kSlotReach);
    if (!start.on_mesh() || mesh->sees(start, end)) {
        return true;
    }
    // What lies in an obstacle, as a statue's middle does, is seen where the obstacle's near side is.
    const NavPoint side = mesh->nearest(to, kWalkableRange, mesh->island_of(start.polygon));
    const bool is_within = !end.on_mesh() || std::abs(end.position.y - to.y) > kMostStep;
    return is_within && side.on_mesh() &&
           distance(mesh->cast_ray(start, on_ground(to)).end.position, to) <
               1.5F * distance(side.position, to);
}

MoveProgress StageWorld::move_progress(int agent) const {
    const Trip& trip = stage_.own_.walkers[agent].trip;
    return {trip.order.by, trip.state};
}

bool StageWorld::has_performed(int agent, std::uint32_t take) const {
    return stage_.own_.walkers[agent].performed == take;
}

void StageWorld::set_scene_property(int agent, int parameter, const Numbers& value) {
    stage_.write_scene_property(agent, parameter, value);
}

}  // namespace throng
