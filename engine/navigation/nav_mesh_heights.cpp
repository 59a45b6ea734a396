// The queries about the level's own ground.
#include "engine/navigation/nav_mesh.h"
#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr float kSeamTolerance = 1e-4F;  ///< Barycentric: rounding must not open a crack between triangles.
constexpr float kStrideReach = 1;        ///< Metres from a body's middle to the farthest that it puts a foot.
constexpr float kLevelRelief = 0.11F;    ///< Metres by which the relief of level ground may stray from it.

}  // namespace

const Triangle* NavMesh::ground_under(Vec3 position, float reach_m) const {
    const Triangle* found = nullptr;
    float highest = position.y - reach_m;
    for (const int triangle : ground_index_.at(on_ground(position))) {
        const Plumb met = plumb(data_.ground[triangle], on_ground(position));
        if (met.inside >= -kSeamTolerance && met.height >= highest && met.height <= position.y + reach_m) {
            highest = met.height;
            found = &data_.ground[triangle];
        }
    }
    return found;
}

std::optional<float> NavMesh::ground_height(Vec3 position, float reach_m) const {
    const Triangle* triangle = ground_under(position, reach_m);
    return triangle != nullptr ? std::optional(plumb(*triangle, on_ground(position)).height) : std::nullopt;
}

GroundSpot NavMesh::ground_beside(const NavPoint& point, Vec2 place) const {
    const float reached = cast_ray(point, place).end.position.y;
    const Triangle* triangle = ground_under(at_height(place, reached), kMostStep);
    if (triangle == nullptr) {
        return {reached, {}};
    }
    const Vec3 normal = cross(triangle->b - triangle->a, triangle->c - triangle->a);
    const bool upright = std::abs(normal.y) < length(on_ground(normal)) / 2;
    return {plumb(*triangle, place).height, upright ? Vec2{} : on_ground(normal) / -normal.y};
}

float NavMesh::height_in(int polygon, Vec2 place) const {
    if (const std::optional<float>& level = level_heights_[polygon]) {
        return *level;
    }
    const NavPolygon& stored = data_.polygons[polygon];
    const float rough =
        relief_height(std::span(data_.surface).subspan(stored.first_surface, stored.surface_count), place,
                      data_.edges[stored.first_edge].start.y);
    return ground_height(at_height(place, rough)).value_or(rough);
}

std::optional<float> NavMesh::find_level_height(int polygon, GroundBox box) const {
    const NavPolygon& stored = data_.polygons[polygon];
    const Vec3 corner = data_.edges[stored.first_edge].start;
    const float height = ground_height(corner).value_or(corner.y);
    const auto is_within = [&](const Triangle& triangle, float metres) {
        return std::max({std::abs(triangle.a.y - height), std::abs(triangle.b.y - height),
                         std::abs(triangle.c.y - height)}) <= metres;
    };
    const auto relief = std::span(data_.surface).subspan(stored.first_surface, stored.surface_count);
    bool level = std::all_of(relief.begin(), relief.end(),
                             [&](const Triangle& part) { return is_within(part, kLevelRelief); });
    box = {box.low - Vec2{kStrideReach, kStrideReach}, box.high + Vec2{kStrideReach, kStrideReach}};
    ground_index_.over(box, [&](int listed) {
        const Triangle& triangle = data_.ground[listed];
        if (level && !is_within(triangle, 1e-4F)) {
            const auto [low, high] = std::minmax({triangle.a.y, triangle.b.y, triangle.c.y});
            const GroundBox other = box_of(triangle);
            level = low > height + kMostStep || high < height - kMostStep || other.low.x > box.high.x ||
                    other.high.x < box.low.x || other.low.z > box.high.z || other.high.z < box.low.z;
        }
    });
    return level ? std::optional(height) : std::nullopt;
}

}  // namespace throng
