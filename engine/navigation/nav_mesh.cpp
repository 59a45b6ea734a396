// The mesh's indexes, and the queries that find spots on it.
#include "engine/navigation/nav_mesh.h"

#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr int kSpotTries = 16;

bool polygon_holds(std::span<const NavEdge> edges, Vec2 place) {
    bool has_area = false;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const double side = side_of(edge_start(edges, edge), edge_end(edges, edge), place);
        if (!(side >= 0)) {
            return false;
        }
        has_area = has_area || side > 0;
    }
    return has_area;
}

Vec2 nearest_in_polygon(std::span<const NavEdge> edges, Vec2 place) {
    if (polygon_holds(edges, place)) {
        return place;
    }
    Vec2 best = edge_start(edges, 0);
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const Vec2 near = nearest_on_segment(edge_start(edges, edge), edge_end(edges, edge), place);
        best = dot(near - place, near - place) < dot(best - place, best - place) ? near : best;
    }
    return best;
}

Vec2 random_in_polygon(std::span<const NavEdge> edges, Random& random) {
    const Vec2 apex = edge_start(edges, 0);
    double left = 2 * polygon_area(edges) * random.uniform();
    std::size_t edge = 1;
    for (; edge + 2 < edges.size(); ++edge) {
        left -= side_of(apex, edge_start(edges, edge), edge_end(edges, edge));
        if (left < 0) {
            break;
        }
    }
    const Vec2 far_side = mix(edge_start(edges, edge), edge_end(edges, edge), random.uniform());
    return mix(apex, far_side, std::sqrt(random.uniform()));
}

}  // namespace

NavMesh::NavMesh(NavMeshData data) : data_(std::move(data)) {
    std::vector<GroundBox> boxes(data_.polygons.size());
    for (int polygon = 0; polygon < std::ssize(boxes); ++polygon) {
        for (const NavEdge& edge : edges_of(polygon)) {
            boxes[polygon].add(on_ground(edge.start));
        }
    }
    polygon_index_ = GroundIndex(boxes);
    std::vector<GroundBox> ground_boxes(data_.ground.size());
    std::transform(data_.ground.begin(), data_.ground.end(), ground_boxes.begin(), box_of);
    ground_index_ = GroundIndex(ground_boxes);
    for (int polygon = 0; polygon < std::ssize(boxes); ++polygon) {
        level_heights_.push_back(find_level_height(polygon, boxes[polygon]));
    }
    find_islands();
}

void NavMesh::find_islands() {
    struct Island {
        std::vector<int> polygons;
        double area = 0;
    };
    std::vector<Island> found;
    islands_.assign(data_.polygons.size(), -1);
    for (int seed = 0; seed < std::ssize(islands_); ++seed) {
        if (islands_[seed] >= 0) {
            continue;
        }
        Island& island = found.emplace_back(Island{{seed}});
        islands_[seed] = 0;
        for (std::size_t next = 0; next < island.polygons.size(); ++next) {
            const std::span<const NavEdge> edges = edges_of(island.polygons[next]);
            island.area += polygon_area(edges);
            for (const NavEdge& edge : edges) {
                if (edge.neighbour >= 0 && islands_[edge.neighbour] < 0) {
                    islands_[edge.neighbour] = 0;
                    island.polygons.push_back(edge.neighbour);
                }
            }
        }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Island& a, const Island& b) { return a.area > b.area; });
    double area = 0;
    for (int island = 0; island < std::ssize(found); ++island) {
        for (const int polygon : found[island].polygons) {
            islands_[polygon] = island;
            by_island_.push_back(polygon);
            area += std::max(polygon_area(edges_of(polygon)), 0.0);
            area_through_.push_back(area);
        }
    }
}

std::span<const NavEdge> NavMesh::edges_of(int polygon) const {
    const NavPolygon& stored = data_.polygons[polygon];
    return std::span(data_.edges).subspan(stored.first_edge, stored.edge_count);
}

bool NavMesh::connected(const NavPoint& a, const NavPoint& b) const {
    return a.on_mesh() && b.on_mesh() && islands_[a.polygon] == islands_[b.polygon];
}

NavPoint NavMesh::point_in(int polygon, Vec2 place) const {
    const Vec2 inside = nearest_in_polygon(edges_of(polygon), place);
    return {at_height(inside, height_in(polygon, inside)), polygon};
}

NavPoint NavMesh::locate(Vec3 position, float height_range_m) const {
    NavPoint best{position};
    const Vec2 place = on_ground(position);
    for (const int polygon : polygon_index_.at(place)) {
        if (polygon_holds(edges_of(polygon), place)) {
            const float height = height_in(polygon, place);
            if (std::abs(height - position.y) <= height_range_m) {
                height_range_m = std::abs(height - position.y);
                best = {at_height(place, height), polygon};
            }
        }
    }
    return best;
}

NavPoint NavMesh::nearest(Vec3 position, float range_m, std::optional<int> island) const {
    const auto allowed = [&](int polygon) { return !island || islands_[polygon] == *island; };
    if (const NavPoint below = locate(position, std::min(range_m, kMostStep));
        below.on_mesh() && allowed(below.polygon)) {
        return below;
    }
    NavPoint best{position};
    const Vec2 place = on_ground(position);
    const Vec2 reach{range_m, range_m};
    polygon_index_.over({place - reach, place + reach}, [&](int polygon) {
        if (!allowed(polygon)) {
            return;
        }
        const Vec2 near = nearest_in_polygon(edges_of(polygon), place);
        if (length(near - place) <= range_m) {
            const Vec3 spot = at_height(near, height_in(polygon, near));
            if (distance(spot, position) <= range_m) {
                range_m = distance(spot, position);
                best = {spot, polygon};
            }
        }
    });
    return best;
}

NavPoint NavMesh::random_spot(Random& random, int island) const {
    const auto count_before = [&](int limit) {
        return std::partition_point(by_island_.begin(), by_island_.end(),
                                    [&](int polygon) { return islands_[polygon] < limit; }) -
               by_island_.begin();
    };
    const std::ptrdiff_t first = count_before(island);
    if (first == std::ssize(by_island_) || islands_[by_island_[first]] != island) {
        return {};
    }
    const std::ptrdiff_t last = count_before(island + 1) - 1;
    const double before = first > 0 ? area_through_[first - 1] : 0;
    const double pick = before + (area_through_[last] - before) * random.uniform();
    const auto picked = std::upper_bound(area_through_.begin() + first, area_through_.begin() + last, pick);
    const int polygon = by_island_[picked - area_through_.begin()];
    return point_in(polygon, random_in_polygon(edges_of(polygon), random));
}

NavPoint NavMesh::random_spot(Random& random, const NavPoint& around, float radius_m) const {
    Vec2 place = on_ground(around.position);
    for (int attempt = 0; attempt < kSpotTries && around.on_mesh(); ++attempt) {
        const Vec2 direction = heading_direction(random.uniform(-kPi, kPi));
        place = on_ground(around.position) + direction * (radius_m * std::sqrt(random.uniform()));
        const NavPoint spot = locate(at_height(place, around.position.y), std::max(radius_m, kMostStep));
        if (connected(around, spot)) {
            return spot;
        }
    }
    return cast_ray(around, place).end;
}

}  // namespace throng
