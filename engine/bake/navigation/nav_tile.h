// A level is baked in square tiles, which bounds the memory, and lets the work be shared and cancelled.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/navigation/nav_mesh_data.h"

namespace throng {

inline constexpr float kNavCell = 0.1F;  ///< Metres. Cells are counted from the world's origin.
inline constexpr int kTileCells = 128;
inline constexpr int kTileMarginCells = 5;  ///< How far beyond its sides a tile looks.

struct TileEdge {
    int x = 0;  ///< Of its start, in cells.
    int z = 0;
    float y = 0;
    int neighbour = -1;  ///< In the same tile.
};

struct TilePolygon {
    std::vector<TileEdge> edges;
    std::vector<Triangle> surface;
};

struct TilePlace {
    int x = 0;  ///< Of its least corner, in cells.
    int z = 0;
    float low = 0;  ///< The level's least height.
    float high = 0;
};

inline float cells_to_metres(int cells) {
    return static_cast<float>(cells) * kNavCell;
}

/// Whether it is flat enough. Either face will do, since levels are not always wound with care.
bool can_be_stood_on(const Triangle& triangle);

/// Bakes those of the level's triangles that are listed. None if Recast fails.
std::optional<std::vector<TilePolygon>> bake_tile(const TilePlace& place, std::span<const Triangle> level,
                                                  std::span<const int> listed);

/// One mesh, with no ground yet. Edges on the tiles' sides are split where their neighbours change.
NavMeshData join_tiles(std::span<const std::vector<TilePolygon>> tiles);

}  // namespace throng
