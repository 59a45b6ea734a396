#include "engine/crowd/scene/venue_plan.h"

#include "engine/crowd/scene/scene_queries.h"

namespace throng {
namespace {

constexpr float kDoorSpacing = 1.5F;
constexpr int kMostDoors = 7;
constexpr int kRimSamples = 12;

/// A seat may be walkable itself, so the ground that is level with the feet is preferred.
NavPoint approach_to(const NavMesh* mesh, const Slot& slot) {
    for (float ahead = 0; mesh != nullptr && ahead < kSlotReach / 2; ahead += 0.1F) {
        const NavPoint level =
            mesh->locate(slot.position + at_height(heading_direction(slot.heading) * ahead), kMostStep);
        if (level.on_mesh()) {
            return level;
        }
    }
    return ground_near(mesh, slot.position, kSlotReach);
}

void plan_point(const InterestPoint& point, VenuePlan& plan) {
    const auto index = static_cast<int>(plan.points.size());
    PointPlan own{static_cast<int>(plan.slots.size()), static_cast<int>(point.slots.size())};
    const auto reach_from = [&](const NavPoint& spot) {
        if (spot.on_mesh() &&
            std::count(own.islands.begin(), own.islands.end(), plan.mesh->island_of(spot.polygon)) == 0) {
            own.islands.push_back(plan.mesh->island_of(spot.polygon));
        }
    };
    for (const Slot& slot : point.slots) {
        plan.slots.push_back({index, slot, approach_to(plan.mesh, slot)});
        reach_from(plan.slots.back().approach);
    }
    for (int sample = 0; point.slots.empty() && sample <= kRimSamples; ++sample) {
        const Vec2 out = heading_direction(2 * kPi * static_cast<float>(sample) / kRimSamples) * point.radius;
        reach_from(ground_near(plan.mesh, point.position + at_height(sample == 0 ? Vec2() : out), 0.6F));
    }
    plan.points.push_back(std::move(own));
    const Place place{Place::Kind::interest_point, index, point.position};
    plan.places[point.id] = place;
    plan.by_type[""].push_back(place);
    if (!point.type.empty()) {
        plan.by_type[point.type].push_back(place);
    }
}

void plan_exit(const Exit& exit, VenuePlan& plan) {
    const Footprint& area = exit.area;
    const Vec2 side =
        rotate(area.size.x >= area.size.z ? Vec2{area.size.x, 0} : Vec2{0, area.size.z}, area.heading);
    const int count = std::clamp(static_cast<int>(length(side) / kDoorSpacing), 1, kMostDoors);
    ExitPlan own;
    for (int door = 0; door < count; ++door) {
        const float share = (static_cast<float>(door) + 0.5F) / static_cast<float>(count) - 0.5F;
        const NavPoint spot = ground_near(plan.mesh, area.position + at_height(side * share),
                                          std::min(area.size.x, area.size.z) / 2 + 0.6F);
        if (plan.mesh == nullptr || spot.on_mesh()) {
            own.doors.push_back(spot);
        }
    }
    const Place place{Place::Kind::exit, static_cast<int>(plan.exits.size()), area.position};
    plan.exits.push_back(std::move(own));
    plan.places[exit.id] = place;
    plan.by_type["exit"].push_back(place);
}

void list_spots(const Scene& scene, VenuePlan& plan) {
    const auto add = [&](Id id, Vec3 position) { plan.places[id] = {Place::Kind::spot, 0, position}; };
    for (const PlacedAgent& agent : scene.agents) {
        add(agent.id, agent.position);
    }
    for (const Population& population : scene.populations) {
        add(population.id, population.dabs.empty() ? population.area.position : population.dabs[0].position);
    }
    for (const Path& path : scene.paths) {
        if (!path.points.empty()) {
            add(path.id, path.points.front());
        }
    }
    for (const SmartArea& area : scene.areas) {
        add(area.id, area.area.position);
    }
    for (const Entrance& entrance : scene.entrances) {
        add(entrance.id, entrance.area.position);
    }
    for (const SavedCamera& camera : scene.cameras) {
        add(camera.id, camera.position);
    }
}

}  // namespace

NavPoint ground_near(const NavMesh* mesh, Vec3 position, float range_m, std::optional<int> island) {
    if (mesh == nullptr) {
        return {position};
    }
    const NavPoint under = mesh->locate(position);
    if (under.on_mesh() && (!island || mesh->island_of(under.polygon) == *island)) {
        return under;
    }
    const NavPoint near = mesh->nearest(position, range_m, island);
    return near.on_mesh() ? near : NavPoint{position};
}

VenuePlan plan_venue(const Venue& venue, std::shared_ptr<const Behaviours> behaviours) {
    VenuePlan plan{venue.mesh && !venue.mesh->empty() ? venue.mesh.get() : nullptr, std::move(behaviours)};
    const Scene& scene = venue.scene;
    for (const InterestPoint& point : scene.points) {
        plan_point(point, plan);
    }
    for (const Exit& exit : scene.exits) {
        plan_exit(exit, plan);
    }
    list_spots(scene, plan);
    for (int index = 0; index < std::ssize(scene.props); ++index) {
        plan.props[scene.props[index].id] = index;
    }
    for (int index = 0; index < std::ssize(venue.graph.parameters); ++index) {
        plan.parameters[venue.graph.parameters[index].id] = index;
    }
    plan.movers = find_movers(venue);
    return plan;
}

}  // namespace throng
