#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/matching/search/search_index.h"

namespace throng {

struct GridRow {
    std::array<std::int16_t, kMaxFeatures> point{};
    std::int32_t pose = kNoPose;
};

struct GriddedTable {
    Grid grid;
    std::vector<GridRow> rows;  ///< Only the finite ones.
};

/// Fits a grid to a table's principal axes, and rounds the rows to it.
GriddedTable put_on_grid(const FeatureTable& table);

}  // namespace throng
