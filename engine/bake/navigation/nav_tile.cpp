#include "engine/bake/navigation/nav_tile.h"

#include <Recast.h>

#include <array>
#include <memory>

#include "engine/bake/bake_navigation.h"

namespace throng {
namespace {

constexpr float kCellHeight = 0.05F;
constexpr int kClimbCells = static_cast<int>(kMostStep / kCellHeight + 0.01F);
constexpr int kHeadroomCells = static_cast<int>(kHeadroom / kCellHeight + 0.01F);
/// A cell that a wall touches is lost too, so the mesh keeps 0.2 to 0.3 m from it.
constexpr int kBodyCells = 2;
constexpr int kTileSpan = kTileCells + 2 * kTileMarginCells;
constexpr int kLeastRegionCells = 36;
constexpr int kMergedRegionCells = 900;
constexpr float kOutlineErrorCells = 1.05F;
constexpr int kRecastCorners = 6;
constexpr float kReliefSpacing = 0.6F;  ///< Metres.
constexpr float kReliefError = 0.12F;
constexpr unsigned short kNoNeighbourInTile = 0x8000;

template <typename T>
using RecastPointer = std::unique_ptr<T, void (*)(T*)>;

bool rasterise(rcContext& context, const TilePlace& place, std::span<const Triangle> level,
               std::span<const int> listed, rcHeightfield& field) {
    // The tile is worked about its own corner, where floats are finest. Half a cell of height to spare
    // keeps round heights off the cells' borders.
    const Vec3 corner{cells_to_metres(place.x), 0, cells_to_metres(place.z)};
    const float near = cells_to_metres(-kTileMarginCells);
    const float far = cells_to_metres(kTileCells + kTileMarginCells);
    const std::array low{near, (std::floor(place.low / kCellHeight) - 0.5F) * kCellHeight, near};
    const std::array high{far, place.high + 1, far};
    if (!rcCreateHeightfield(&context, field, kTileSpan, kTileSpan, low.data(), high.data(), kNavCell,
                             kCellHeight)) {
        return false;
    }
    const auto numbers = [&](Vec3 point) {
        return std::array{point.x - corner.x, point.y, point.z - corner.z};
    };
    return std::all_of(listed.begin(), listed.end(), [&](int index) {
        const Triangle& triangle = level[index];
        return rcRasterizeTriangle(
            &context, numbers(triangle.a).data(), numbers(triangle.b).data(), numbers(triangle.c).data(),
            can_be_stood_on(triangle) ? RC_WALKABLE_AREA : RC_NULL_AREA, field, kClimbCells);
    });
}

/// The height of a tile that is all one level floor, as most of a large open place is.
std::optional<float> open_floor_height(const rcHeightfield& field) {
    const std::span<rcSpan*> columns(field.spans, static_cast<std::size_t>(field.width) * field.height);
    const bool open = std::all_of(columns.begin(), columns.end(), [&](const rcSpan* span) {
        return span != nullptr && span->next == nullptr && span->area != RC_NULL_AREA &&
               span->smax == columns[0]->smax;
    });
    return open ? std::optional(field.bmin[1] + static_cast<float>(columns[0]->smax) * kCellHeight)
                : std::nullopt;
}

TilePolygon whole_tile(const TilePlace& place, float y) {
    const int x = place.x + kTileCells;
    const int z = place.z + kTileCells;
    TilePolygon polygon{{{place.x, place.z, y}, {place.x, z, y}, {x, z, y}, {x, place.z, y}}, {}};
    const auto corner = [&](int index) {
        return Vec3{cells_to_metres(polygon.edges[index].x), y, cells_to_metres(polygon.edges[index].z)};
    };
    polygon.surface = {{corner(0), corner(1), corner(2)}, {corner(0), corner(2), corner(3)}};
    return polygon;
}

TilePolygon read_polygon(const TilePlace& place, const rcPolyMesh& mesh, const rcPolyMeshDetail& detail,
                         std::size_t index) {
    TilePolygon polygon;
    const unsigned short* stored = mesh.polys + index * 2 * kRecastCorners;
    for (int corner = 0; corner < kRecastCorners && stored[corner] != RC_MESH_NULL_IDX; ++corner) {
        const unsigned short* vertex = mesh.verts + std::size_t{3} * stored[corner];
        const unsigned short neighbour = stored[kRecastCorners + corner];
        polygon.edges.push_back({place.x + vertex[0], place.z + vertex[2],
                                 mesh.bmin[1] + static_cast<float>(vertex[1]) * kCellHeight,
                                 (neighbour & kNoNeighbourInTile) != 0 ? -1 : neighbour});
    }
    const unsigned int* part = detail.meshes + 4 * index;
    const auto point = [&](std::size_t vertex) {
        const float* numbers = detail.verts + 3 * (part[0] + vertex);
        // Recast lifts its relief by a cell.
        return Vec3{numbers[0] + cells_to_metres(place.x), numbers[1] - kCellHeight,
                    numbers[2] + cells_to_metres(place.z)};
    };
    for (std::size_t triangle = 0; triangle < part[3]; ++triangle) {
        const unsigned char* corners = detail.tris + 4 * (part[2] + triangle);
        polygon.surface.push_back({point(corners[0]), point(corners[1]), point(corners[2])});
    }
    return polygon;
}

std::optional<std::vector<TilePolygon>> find_polygons(rcContext& context, const TilePlace& place,
                                                      rcHeightfield& field) {
    rcFilterLowHangingWalkableObstacles(&context, kClimbCells, field);
    rcFilterLedgeSpans(&context, kHeadroomCells, kClimbCells, field);
    rcFilterWalkableLowHeightSpans(&context, kHeadroomCells, field);
    const RecastPointer<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const RecastPointer<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const RecastPointer<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const RecastPointer<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    if (!open || !outlines || !mesh || !detail ||
        !rcBuildCompactHeightfield(&context, kHeadroomCells, kClimbCells, field, *open) ||
        !rcErodeWalkableArea(&context, kBodyCells, *open) || !rcBuildDistanceField(&context, *open) ||
        !rcBuildRegions(&context, *open, kTileMarginCells, kLeastRegionCells, kMergedRegionCells) ||
        !rcBuildContours(&context, *open, kOutlineErrorCells, 0, *outlines) ||
        !rcBuildPolyMesh(&context, *outlines, kRecastCorners, *mesh) ||
        !rcBuildPolyMeshDetail(&context, *mesh, *open, kReliefSpacing, kReliefError, *detail)) {
        return {};
    }
    std::vector<TilePolygon> polygons(mesh->npolys);
    for (std::size_t index = 0; index < polygons.size(); ++index) {
        polygons[index] = read_polygon(place, *mesh, *detail, index);
    }
    return polygons;
}

}  // namespace

bool can_be_stood_on(const Triangle& triangle) {
    const Vec3 normal = normalized(cross(triangle.b - triangle.a, triangle.c - triangle.a), {});
    return std::abs(normal.y) >= std::cos(radians(kMostSlopeDegrees));
}

std::optional<std::vector<TilePolygon>> bake_tile(const TilePlace& place, std::span<const Triangle> level,
                                                  std::span<const int> listed) {
    rcContext context(false);
    const RecastPointer<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    if (!field || !rasterise(context, place, level, listed, *field)) {
        return {};
    }
    if (const std::optional<float> height = open_floor_height(*field)) {
        return std::vector{whole_tile(place, *height)};
    }
    return find_polygons(context, place, *field);
}

}  // namespace throng
