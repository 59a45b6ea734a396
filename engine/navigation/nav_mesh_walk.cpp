// The queries that go from polygon to polygon, and so keep to one storey.
#include <array>

#include "engine/navigation/nav_mesh.h"
#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr double kGraze = 1e-3;  ///< Metres by which a walk may lie behind a wall and still run along it.
constexpr int kMostSlides = 4;
constexpr int kMostPolygonsAtCorner = 32;
constexpr std::size_t kMostPolygonsNear = 48;

bool is_behind(Vec2 start, Vec2 end, Vec2 point) {
    const double side = side_of(start, end, point);
    return side < 0 && side < -kGraze * length(end - start);
}

/// The edge by which the line leaves a polygon; -1 if it ends inside. Through a corner, it takes an open
/// edge before a wall.
int exit_edge(std::span<const NavEdge> edges, Vec2 from, Vec2 to, int came_from) {
    int best = -1;
    double least_miss = INFINITY;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const Vec2 start = edge_start(edges, edge);
        const Vec2 end = edge_end(edges, edge);
        const bool is_wall = edges[edge].neighbour < 0;
        if (is_wall ? !is_behind(start, end, to)
                    : side_of(start, end, to) >= 0 || edges[edge].neighbour == came_from) {
            continue;
        }
        const double miss = std::max({side_of(from, to, start), -side_of(from, to, end), 0.0}) +
                            (is_wall ? kGraze * length(to - from) : 0);
        if (miss < least_miss) {
            least_miss = miss;
            best = static_cast<int>(edge);
        }
    }
    return best;
}

/// A walk that meets a wall at its very corner goes on in whichever polygon round that corner opens its way.
int polygon_facing(const NavMesh& mesh, int polygon, Vec2 from, Vec2 to) {
    for (const bool leftwards : {false, true}) {
        for (int at = polygon, turns = 0; at >= 0 && turns < kMostPolygonsAtCorner; ++turns) {
            const std::span<const NavEdge> edges = mesh.edges_of(at);
            const auto is_here = [&](const NavEdge& edge) {
                const Vec2 gap = on_ground(edge.start) - from;
                return dot(gap, gap) < kGraze * kGraze;
            };
            const std::size_t out = std::find_if(edges.begin(), edges.end(), is_here) - edges.begin();
            if (out == edges.size()) {
                return polygon;
            }
            const std::size_t in = (out + edges.size() - 1) % edges.size();
            const auto is_before = [&](std::size_t edge) {
                return !is_behind(edge_start(edges, edge), edge_end(edges, edge), to);
            };
            if (is_before(in) && is_before(out)) {
                return at;
            }
            at = edges[leftwards ? in : out].neighbour;
        }
    }
    return polygon;
}

/// Keeps the list in order of distance, and drops the farthest when it is full.
void insert_wall(const Wall& wall, Vec2 place, std::span<Wall> walls, int& count) {
    const auto gap_to = [&](const Wall& other) {
        const Vec2 offset = nearest_on_segment(other.from, other.to, place) - place;
        return dot(offset, offset);
    };
    const float gap = gap_to(wall);
    const auto room = static_cast<int>(walls.size());
    int slot = count;
    for (; slot > 0 && gap_to(walls[slot - 1]) > gap; --slot) {
        if (slot < room) {
            walls[slot] = walls[slot - 1];
        }
    }
    if (slot < room) {
        walls[slot] = wall;
        count = std::min(count + 1, room);
    }
}

}  // namespace

struct NavMesh::Walk {
    int polygon = 0;
    Vec2 end;
    bool blocked = false;
    Vec2 along_wall;
};

NavMesh::Walk NavMesh::walk(int polygon, Vec2 from, Vec2 to) const {
    int came_from = -1;

    for (std::size_t crossed = 0; crossed <= data_.polygons.size(); ++crossed) {
        const std::span<const NavEdge> edges = edges_of(polygon);
        const int edge = exit_edge(edges, from, to, came_from);
        if (edge < 0) {
            return {polygon, to, false, {}};
        }
        if (edges[edge].neighbour < 0) {
            const Vec2 start = edge_start(edges, edge);
            const Vec2 end = edge_end(edges, edge);
            const double before = std::max(side_of(start, end, from), 0.0);
            const auto share = static_cast<float>(before / (before - side_of(start, end, to)));
            const Vec2 met = nearest_on_segment(start, end, mix(from, to, share));
            const int beyond = polygon_facing(*this, polygon, met, to);
            if (beyond == polygon) {
                return {polygon, met, true, unit_or_zero(end - start)};
            }
            came_from = -1;
            polygon = beyond;
        } else {
            came_from = polygon;
            polygon = edges[edge].neighbour;
        }
    }
    return {polygon, from, true, {}};
}

NavRay NavMesh::cast_ray(const NavPoint& from, Vec2 to) const {
    if (!from.on_mesh()) {
        return {true, from};
    }
    const Walk walked = walk(from.polygon, on_ground(from.position), to);
    return {walked.blocked, point_in(walked.polygon, walked.end)};
}

bool NavMesh::sees(const NavPoint& from, const NavPoint& to) const {
    if (!connected(from, to)) {
        return false;
    }
    if (from.polygon == to.polygon) {
        return true;
    }
    const Vec2 place = on_ground(to.position);
    const Walk walked = walk(from.polygon, on_ground(from.position), place);
    // A spot on an edge is in two polygons, so only its height can tell whether the walk came to it.
    return !walked.blocked && (walked.polygon == to.polygon ||
                               std::abs(height_in(walked.polygon, place) - to.position.y) <= kMostStep);
}

NavPoint NavMesh::move(const NavPoint& from, Vec2 step) const {
    if (!from.on_mesh()) {
        return {from.position + at_height(step)};
    }
    Walk walked{from.polygon, on_ground(from.position), false, {}};
    Vec2 left = step;
    for (int slide = 0; slide < kMostSlides && dot(left, step) > 0; ++slide) {
        const Vec2 target = walked.end + left;
        walked = walk(walked.polygon, walked.end, target);
        left = walked.along_wall * dot(target - walked.end, walked.along_wall);
    }
    return point_in(walked.polygon, walked.end);
}

int NavMesh::walls_near(const NavPoint& point, float range_m, std::span<Wall> walls) const {
    const Vec2 place = on_ground(point.position);
    std::array<int, kMostPolygonsNear> polygons{point.polygon};
    std::size_t known = point.on_mesh() ? 1 : 0;
    int count = 0;
    for (std::size_t next = 0; next < known; ++next) {
        const std::span<const NavEdge> edges = edges_of(polygons[next]);
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const Wall stretch{edge_start(edges, edge), edge_end(edges, edge)};
            const Vec2 offset = nearest_on_segment(stretch.from, stretch.to, place) - place;
            if (dot(offset, offset) > square(range_m)) {
                continue;
            }
            const int neighbour = edges[edge].neighbour;
            if (neighbour < 0) {
                if (!is_behind(stretch.from, stretch.to, place)) {
                    insert_wall(stretch, place, walls, count);
                }
            } else if (known < polygons.size() && std::find(polygons.begin(), polygons.begin() + known,
                                                            neighbour) == polygons.begin() + known) {
                polygons[known++] = neighbour;
            }
        }
    }
    return count;
}

}  // namespace throng
