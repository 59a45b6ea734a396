#include "tests/engine/navigation/detour_paths.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>
#include <gtest/gtest.h>

#include <array>

namespace throng {
namespace {

constexpr float kDetourCell = 0.1F;
constexpr float kDetourCellHeight = 0.05F;
constexpr int kDetourClimb = 6;
constexpr int kDetourHeadroom = 36;
constexpr int kLongestPath = 1024;

std::array<float, 3> numbers_of(Vec3 point) {
    return {point.x, point.y, point.z};
}

void rasterise_whole(rcContext& context, std::span<const Triangle> level, rcHeightfield& field) {
    const std::array low{-20.0F, -1.025F, -20.0F};
    const std::array high{20.0F, 10.0F, 20.0F};
    rcCreateHeightfield(&context, field, 400, 400, low.data(), high.data(), kDetourCell, kDetourCellHeight);
    for (const Triangle& triangle : level) {
        const bool flat =
            normalized(cross(triangle.b - triangle.a, triangle.c - triangle.a)).y > std::cos(radians(40));
        rcRasterizeTriangle(&context, numbers_of(triangle.a).data(), numbers_of(triangle.b).data(),
                            numbers_of(triangle.c).data(), flat ? RC_WALKABLE_AREA : RC_NULL_AREA, field,
                            kDetourClimb);
    }
    rcFilterLowHangingWalkableObstacles(&context, kDetourClimb, field);
    rcFilterLedgeSpans(&context, kDetourHeadroom, kDetourClimb, field);
    rcFilterWalkableLowHeightSpans(&context, kDetourHeadroom, field);
}

void load_polygons(const rcPolyMesh& polygons, dtNavMesh& mesh) {
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams parameters{};
    parameters.verts = polygons.verts;
    parameters.vertCount = polygons.nverts;
    parameters.polys = polygons.polys;
    parameters.polyFlags = polygons.flags;
    parameters.polyAreas = polygons.areas;
    parameters.polyCount = polygons.npolys;
    parameters.nvp = polygons.nvp;
    rcVcopy(parameters.bmin, polygons.bmin);
    rcVcopy(parameters.bmax, polygons.bmax);
    parameters.cs = kDetourCell;
    parameters.ch = kDetourCellHeight;
    parameters.walkableClimb = kMostStep;
    unsigned char* bytes = nullptr;
    int size = 0;
    ASSERT_TRUE(dtCreateNavMeshData(&parameters, &bytes, &size));
    ASSERT_TRUE(dtStatusSucceed(mesh.init(bytes, size, DT_TILE_FREE_DATA)));
}

}  // namespace

DetourPaths::DetourPaths(std::span<const Triangle> level)
    : mesh_(dtAllocNavMesh(), dtFreeNavMesh), query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery) {
    rcContext context(false);
    rcHeightfield field;
    rcCompactHeightfield open;
    rcContourSet outlines;
    rcPolyMesh polygons;
    rasterise_whole(context, level, field);
    EXPECT_TRUE(rcBuildCompactHeightfield(&context, kDetourHeadroom, kDetourClimb, field, open) &&
                rcErodeWalkableArea(&context, 2, open) && rcBuildDistanceField(&context, open) &&
                rcBuildRegions(&context, open, 0, 36, 400) &&
                rcBuildContours(&context, open, 1.05F, 60, outlines) &&
                rcBuildPolyMesh(&context, outlines, DT_VERTS_PER_POLYGON, polygons));
    load_polygons(polygons, *mesh_);
    query_->init(mesh_.get(), 8192);
}

std::optional<float> DetourPaths::path_length(Vec3 from, Vec3 to) const {
    const dtQueryFilter filter;
    const std::array reach{0.3F, 1.2F, 0.3F};
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    query_->findNearestPoly(numbers_of(from).data(), reach.data(), &filter, &first, nullptr);
    query_->findNearestPoly(numbers_of(to).data(), reach.data(), &filter, &last, nullptr);
    std::vector<dtPolyRef> corridor(kLongestPath);
    int polygons = 0;
    query_->findPath(first, last, numbers_of(from).data(), numbers_of(to).data(), &filter, corridor.data(),
                     &polygons, kLongestPath);
    if (polygons == 0 || corridor[polygons - 1] != last) {
        return {};
    }
    std::vector<float> points(std::size_t{3} * kLongestPath);
    int count = 0;
    query_->findStraightPath(numbers_of(from).data(), numbers_of(to).data(), corridor.data(), polygons,
                             points.data(), nullptr, nullptr, &count, kLongestPath);
    float sum = 0;
    for (int at = 3; at < 3 * count; at += 3) {
        sum += length(Vec2{points[at] - points[at - 3], points[at + 2] - points[at - 1]});
    }
    return sum;
}

}  // namespace throng
