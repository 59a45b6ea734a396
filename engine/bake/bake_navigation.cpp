#include "engine/bake/bake_navigation.h"

#include <fmt/format.h>

#include <atomic>

#include "engine/bake/navigation/nav_tile.h"
#include "engine/navigation/nav_mesh.h"
#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr double kLeastIslandArea = 0.8;  ///< Square metres; less is the top of a wall or of furniture.
constexpr float kFootReach = 1;           ///< Metres beyond the mesh at which ground is still kept.

struct LevelBounds {
    GroundBox box;
    float low = INFINITY;
    float high = -INFINITY;
};

Result<LevelBounds> measure_level(std::span<const Triangle> level) {
    if (std::ssize(level) > kMostLevelTriangles) {
        return fail(fmt::format("The scene's solid props have {} triangles, and navigation takes {} at most.",
                                level.size(), kMostLevelTriangles),
                    "Switch Solid off for decoration, or use a simpler level.");
    }
    LevelBounds bounds;
    for (const Triangle& triangle : level) {
        for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
            if (!(length(corner) < kNavExtent - 1)) {
                return fail(
                    fmt::format("A solid prop is more than {} m from the scene's middle.", kNavExtent),
                    "Move it nearer, or make it smaller.");
            }
            bounds.box.add(on_ground(corner));
            bounds.low = std::min(bounds.low, corner.y);
            bounds.high = std::max(bounds.high, corner.y);
        }
    }
    const Vec2 size = bounds.box.high - bounds.box.low;
    if (std::max(size.x, size.z) > kMostLevelSide || bounds.high - bounds.low > kMostLevelHeight) {
        return fail(
            fmt::format(
                "The scene is {:.0f} by {:.0f} m and {:.0f} m high, and navigation takes {} m each way "
                "and {} m of height at most.",
                size.x, size.z, bounds.high - bounds.low, kMostLevelSide, kMostLevelHeight),
            "Make the floor smaller, check the size of the level, or switch Solid off for far scenery.");
    }
    return bounds;
}

struct TileWork {
    TilePlace place;
    std::vector<int> triangles;
};

std::vector<TileWork> lay_out_tiles(std::span<const Triangle> level, const LevelBounds& bounds) {
    const auto tile_of = [](float metres) {
        return static_cast<int>(std::floor(metres / cells_to_metres(kTileCells)));
    };
    const int first_x = tile_of(bounds.box.low.x);
    const int first_z = tile_of(bounds.box.low.z);
    const int last_x = tile_of(bounds.box.high.x);
    const int last_z = tile_of(bounds.box.high.z);
    std::vector<TileWork> tiles;
    for (int z = first_z; z <= last_z; ++z) {
        for (int x = first_x; x <= last_x; ++x) {
            tiles.push_back({{x * kTileCells, z * kTileCells, bounds.low, bounds.high}, {}});
        }
    }
    const float margin = cells_to_metres(kTileMarginCells + 1);
    for (int index = 0; index < std::ssize(level); ++index) {
        const GroundBox box = box_of(level[index]);
        for (int z = std::max(tile_of(box.low.z - margin), first_z);
             z <= std::min(tile_of(box.high.z + margin), last_z); ++z) {
            for (int x = std::max(tile_of(box.low.x - margin), first_x);
                 x <= std::min(tile_of(box.high.x + margin), last_x); ++x) {
                tiles[(z - first_z) * (last_x - first_x + 1) + x - first_x].triangles.push_back(index);
            }
        }
    }
    std::erase_if(tiles, [](const TileWork& tile) { return tile.triangles.empty(); });
    return tiles;
}

/// Whether the first thing above is the back of a face, as it is inside a closed solid.
bool is_inside_solid(Vec3 point, std::span<const Triangle> level, const GroundIndex& index) {
    constexpr float kTouching = 0.01F;
    float lowest_top = INFINITY;
    float lowest_underside = INFINITY;
    for (const int listed : index.at(on_ground(point))) {
        const Triangle& triangle = level[listed];
        const Plumb met = plumb(triangle, on_ground(point));
        if (met.inside >= 0 && met.height > point.y + 2 * kMostStep) {
            const bool faces_up =
                side_of(on_ground(triangle.a), on_ground(triangle.b), on_ground(triangle.c)) > 0;
            float& lowest = faces_up ? lowest_top : lowest_underside;
            lowest = std::min(lowest, met.height);
        }
    }
    // Where one solid stands on another, the lower one's top meets the upper one's underside.
    return std::isfinite(lowest_top) && lowest_top < lowest_underside + kTouching;
}

/// For each polygon, whether its island is worth having. Recast also finds ground inside hollow solids.
std::vector<bool> polygons_to_keep(const NavMesh& mesh, std::span<const Triangle> level) {
    std::vector<GroundBox> boxes(level.size());
    std::transform(level.begin(), level.end(), boxes.begin(), box_of);
    const GroundIndex index(boxes);
    const auto count = static_cast<int>(mesh.data().polygons.size());
    std::vector<double> area(count);
    std::vector<bool> in_the_open(count);
    for (int polygon = 0; polygon < count; ++polygon) {
        const std::span<const NavEdge> edges = mesh.edges_of(polygon);
        Vec2 middle;
        for (const NavEdge& edge : edges) {
            middle += on_ground(edge.start) / static_cast<float>(edges.size());
        }
        const int island = mesh.island_of(polygon);
        area[island] += polygon_area(edges);
        in_the_open[island] =
            in_the_open[island] || !is_inside_solid(mesh.point_in(polygon, middle).position, level, index);
    }
    std::vector<bool> kept(count);
    for (int polygon = 0; polygon < count; ++polygon) {
        kept[polygon] =
            area[mesh.island_of(polygon)] >= kLeastIslandArea && in_the_open[mesh.island_of(polygon)];
    }
    return kept;
}

NavMeshData with_only(const NavMesh& mesh, const std::vector<bool>& kept) {
    std::vector<int> numbers(kept.size());
    int count = 0;
    for (std::size_t polygon = 0; polygon < kept.size(); ++polygon) {
        numbers[polygon] = kept[polygon] ? count++ : -1;
    }
    NavMeshData data;
    for (int polygon = 0; polygon < std::ssize(kept); ++polygon) {
        if (!kept[polygon]) {
            continue;
        }
        const NavPolygon& old = mesh.data().polygons[polygon];
        data.polygons.push_back({static_cast<int>(data.edges.size()), old.edge_count,
                                 static_cast<int>(data.surface.size()), old.surface_count});
        for (const NavEdge& edge : mesh.edges_of(polygon)) {
            data.edges.push_back({edge.start, edge.neighbour < 0 ? -1 : numbers[edge.neighbour]});
        }
        const auto surface = mesh.data().surface.begin() + old.first_surface;
        data.surface.insert(data.surface.end(), surface, surface + old.surface_count);
    }
    return data;
}

std::vector<Triangle> ground_near(const NavMesh& mesh, std::span<const Triangle> level) {
    std::vector<Triangle> ground;
    std::copy_if(level.begin(), level.end(), std::back_inserter(ground), [&](const Triangle& triangle) {
        const float size = std::max(distance(triangle.a, triangle.b), distance(triangle.a, triangle.c));
        return can_be_stood_on(triangle) && mesh.nearest(triangle.a, size + kFootReach).on_mesh();
    });
    return ground;
}

}  // namespace

std::vector<Triangle> level_triangles(const Scene& scene, const PropModels& models) {
    std::vector<Triangle> triangles = level_floor(scene.floor_size).ground;
    for (const Prop& prop : scene.props) {
        if (const std::shared_ptr<const Model> model =
                is_fixed_obstacle(prop) ? prop_model(prop, models) : nullptr) {
            append_triangles(*model, prop.place, triangles);
        }
    }
    return triangles;
}

Result<NavMeshData> bake_navigation(std::span<const Triangle> level, const Cancellation& cancellation,
                                    const Parallel& parallel) {
    if (level.empty()) {
        return NavMeshData{};
    }
    const Result<LevelBounds> bounds = measure_level(level);
    if (!bounds) {
        return fail(bounds.error());
    }
    const std::vector<TileWork> work = lay_out_tiles(level, *bounds);
    std::vector<std::vector<TilePolygon>> tiles(work.size());
    std::atomic<bool> failed{false};
    parallel.for_each(static_cast<int>(work.size()), 1, [&](int tile) {
        if (!failed && !cancellation.requested()) {
            std::optional<std::vector<TilePolygon>> baked =
                bake_tile(work[tile].place, level, work[tile].triangles);
            if (baked) {
                tiles[tile] = std::move(*baked);
            } else {
                failed = true;
            }
        }
    });
    if (cancellation.requested()) {
        return fail("Building the navigation mesh was cancelled.", "Change the scene to build it again.");
    }
    const NavMesh whole(join_tiles(tiles));
    NavMeshData data = with_only(whole, polygons_to_keep(whole, level));
    if (failed || !check(data)) {
        return fail("The scene is too intricate for a navigation mesh.",
                    "Switch Solid off for fine decoration, or use a simpler level.");
    }
    data.ground = ground_near(NavMesh(data), level);
    return data;
}

}  // namespace throng
