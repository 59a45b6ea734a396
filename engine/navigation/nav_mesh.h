// Where people can walk. The mesh keeps a body's radius from walls, so an agent is a point on it.
// It is immutable, any number of threads may ask at once, and no query allocates.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/core/random.h"
#include "engine/navigation/ground_index.h"
#include "engine/navigation/nav_mesh_data.h"

namespace throng {

/// A spot on the mesh. Its height is the true ground's, so on stairs it goes up by steps.
struct NavPoint {
    Vec3 position;
    int polygon = -1;

    bool on_mesh() const { return polygon >= 0; }
    bool operator==(const NavPoint&) const = default;
};

/// A stretch of the mesh's border, with the walkable side on its left.
struct Wall {
    Vec2 from;
    Vec2 to;
};

struct GroundSpot {
    float height = 0;
    Vec2 slope;  ///< Metres of rise for a metre along each axis.
};

struct NavRay {
    bool blocked = false;
    NavPoint end;  ///< As far as it got.
};

class NavMesh {
public:
    NavMesh() = default;
    /// The data must have passed `check`.
    explicit NavMesh(NavMeshData data);

    const NavMeshData& data() const { return data_; }
    bool empty() const { return data_.polygons.empty(); }
    std::span<const NavEdge> edges_of(int polygon) const;
    /// Polygons between which there is a way have the same island. The largest by area is 0.
    int island_of(int polygon) const { return islands_[polygon]; }
    bool connected(const NavPoint& a, const NavPoint& b) const;

    /// The spot straight above or below, on the storey nearest in height; off the mesh if none is within
    /// `height_range_m`.
    NavPoint locate(Vec3 position, float height_range_m = 1.5F) const;
    /// The nearest spot to stand on, if one is within range. With an island, only a spot on that.
    NavPoint nearest(Vec3 position, float range_m = 4, std::optional<int> island = {}) const;
    /// The height of the highest ground that is at most `reach_m` above or below the position. It goes
    /// right up to walls, beyond the polygons.
    std::optional<float> ground_height(Vec3 position, float reach_m = 1.5F * kMostStep) const;
    /// The ground on which one who stands at `point`, which is on the mesh, would put a foot at `place`.
    GroundSpot ground_beside(const NavPoint& point, Vec2 place) const;
    /// Whether all the ground that a foot could reach from the polygon is at one height.
    bool is_level(int polygon) const { return level_heights_[polygon].has_value(); }

    /// Walks straight towards a place, and stops at the first wall.
    NavRay cast_ray(const NavPoint& from, Vec2 to) const;
    /// Whether a straight walk leads from one to the other, storey and all.
    bool sees(const NavPoint& from, const NavPoint& to) const;
    /// Takes a step, and slides along the walls that it meets. A point off the mesh moves freely.
    NavPoint move(const NavPoint& from, Vec2 step) const;
    /// Writes the nearest walls within range, nearest first, and returns how many.
    int walls_near(const NavPoint& point, float range_m, std::span<Wall> walls) const;

    /// Evenly over the whole of an island; off the mesh if there is none such.
    NavPoint random_spot(Random& random, int island = 0) const;
    /// Within the radius, and with a way to it. In a tight place it may be `around` itself.
    NavPoint random_spot(Random& random, const NavPoint& around, float radius_m) const;

    /// The spot of a polygon that is nearest to a place.
    NavPoint point_in(int polygon, Vec2 place) const;

private:
    struct Walk;

    Walk walk(int polygon, Vec2 from, Vec2 to) const;
    float height_in(int polygon, Vec2 place) const;
    const Triangle* ground_under(Vec3 position, float reach_m) const;
    std::optional<float> find_level_height(int polygon, GroundBox box) const;
    void find_islands();

    NavMeshData data_;
    GroundIndex polygon_index_;
    GroundIndex ground_index_;
    std::vector<std::optional<float>> level_heights_;
    std::vector<int> islands_;
    std::vector<int> by_island_;        ///< The polygons, island after island.
    std::vector<double> area_through_;  ///< Of those up to and including each in that order.
};

}  // namespace throng
