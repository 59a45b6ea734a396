#include "engine/sdk/hosted_world.h"

#include "engine/navigation/nav_mesh.h"

namespace throng::c_api {

int HostedWorld::agents_near(Vec3 position, float range_m, std::span<int> found) const {
    int count = 0;
    for (int other = 0; other < std::ssize(rows) && count < std::ssize(found); ++other) {
        if (rows[other].present && distance(position, this->position(other)) <= range_m) {
            found[count++] = other;
        }
    }
    return count;
}

float HostedWorld::heading_at(const Place& place) const {
    const auto* point = item_at(venue_.scene.points, place.index);
    const auto* exit = item_at(venue_.scene.exits, place.index);
    return place.kind == Place::Kind::agent && is_present(place.index)     ? rows[place.index].body.heading
           : place.kind == Place::Kind::interest_point && point != nullptr ? point->heading
           : place.kind == Place::Kind::exit && exit != nullptr            ? exit->area.heading
                                                                           : 0;
}

std::vector<Place> HostedWorld::points_in_range(int agent, std::string_view type, float range_m) const {
    if (const auto own = host_.interest_point(agent, position(agent), std::string(type).c_str(), range_m)) {
        return {{Place::Kind::spot, 0, *own}};
    }
    std::vector<Place> places;
    const Scene& scene = venue_.scene;
    for (int index = 0; index < std::ssize(scene.points); ++index) {
        if (type.empty() || scene.points[index].type == type) {
            places.push_back({Place::Kind::interest_point, index, scene.points[index].position});
        }
    }
    for (int index = 0; type == "exit" && index < std::ssize(scene.exits); ++index) {
        places.push_back({Place::Kind::exit, index, scene.exits[index].area.position});
    }
    std::erase_if(places,
                  [&](const Place& place) { return distance(place.position, position(agent)) > range_m; });
    return places;
}

Place HostedWorld::nearest_interest_point(int agent, std::string_view type, float range_m) const {
    const std::vector<Place> places = points_in_range(agent, type, range_m);
    const auto nearest = std::min_element(places.begin(), places.end(), [&](const Place& a, const Place& b) {
        return distance(a.position, position(agent)) < distance(b.position, position(agent));
    });
    return nearest != places.end() ? *nearest : Place{};
}

Place HostedWorld::any_interest_point(int agent, std::string_view type, float range_m, float pick) const {
    const std::vector<Place> places = points_in_range(agent, type, range_m);
    const Place* picked = item_at(places, static_cast<int>(pick * static_cast<float>(places.size())));
    return picked != nullptr ? *picked : Place{};
}

Place HostedWorld::nearest_agent(int agent, const AgentFilter& filter, float range_m) const {
    Place nearest;
    for (int other = 0; other < std::ssize(rows); ++other) {
        const float away_m = distance(position(agent), position(other));
        if (other != agent && rows[other].present && away_m < range_m && filter.accepts(properties(other))) {
            nearest = {Place::Kind::agent, other, position(other)};
            range_m = away_m;
        }
    }
    return nearest;
}

Place HostedWorld::place_of(Id item) const {
    Place found;
    const auto look_in = [&](const auto& list, Place::Kind kind, const auto& position_of) {
        for (int index = 0; index < std::ssize(list); ++index) {
            if (list[index].id == item) {
                found = {kind, kind == Place::Kind::spot ? 0 : index, position_of(list[index])};
            }
        }
    };
    const auto middle = [](const auto& holder) { return holder.area.position; };
    const Scene& scene = venue_.scene;
    look_in(scene.points, Place::Kind::interest_point,
            [](const InterestPoint& point) { return point.position; });
    look_in(scene.props, Place::Kind::spot, [](const Prop& prop) { return prop.place.position; });
    look_in(scene.exits, Place::Kind::exit, middle);
    look_in(scene.areas, Place::Kind::spot, middle);
    look_in(scene.entrances, Place::Kind::spot, middle);
    return found;
}

Place HostedWorld::walkable_near(Vec3 position) const {
    if (const std::optional<Vec3> own = host_.walkable_near(position); own || !venue_.mesh) {
        return {Place::Kind::spot, 0, own.value_or(position)};
    }
    const NavPoint spot = venue_.mesh->nearest(position);
    return spot.on_mesh() ? Place{Place::Kind::spot, 0, spot.position} : Place{};
}

PathView HostedWorld::path(int agent, Id path) const {
    PathView found;
    float least_m = INFINITY;
    for (const Path& candidate : venue_.scene.paths) {
        for (const Vec3 point : candidate.points) {
            const float away_m = distance(point, position(agent));
            if ((!path || candidate.id == path) && away_m < least_m) {
                found = {candidate.points, candidate.closed, candidate.id};
                least_m = away_m;
            }
        }
    }
    return found;
}

bool HostedWorld::clear_between(Vec3 from, Vec3 to) const {
    if (const std::optional<bool> own = host_.clear_between(from, to); own || !venue_.mesh) {
        return own.value_or(true);
    }
    const NavPoint start = venue_.mesh->nearest(from);
    const NavPoint end = venue_.mesh->nearest(to);
    return !start.on_mesh() || !end.on_mesh() || venue_.mesh->sees(start, end);
}

MoveProgress HostedWorld::move_progress(int agent) const {
    const Row& row = rows[agent];
    if (!row.orders.move) {
        return {};
    }
    using State = MoveProgress::State;
    return {row.orders.move->by, row.body.progress == THRONG_GOAL_REACHED       ? State::arrived
                                 : row.body.progress == THRONG_GOAL_UNREACHABLE ? State::no_way_there
                                                                                : State::moving};
}

bool HostedWorld::has_performed(int agent, std::uint32_t take) const {
    return rows[agent].orders.performance.take == take && rows[agent].body.clip_over != 0;
}

void HostedWorld::set_scene_property(int /*agent*/, int parameter, const Numbers& value) {
    scene_changes.push_back({parameter, value});
}

}  // namespace throng::c_api
