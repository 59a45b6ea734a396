// The layout of the index, which the native search and the OpenCL kernels both read.
//
// Rows are turned onto their principal axes, rounded to a grid of 16-bit integers, and sorted into a tree
// of boxes. Distances on the grid are exact integers, and lie within `Grid::margin` of the true ones, so
// they can rule a row out but never choose it: the few that are left are decided by `pose_cost`.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/matching/pose_search.h"

namespace throng {

inline constexpr int kFanOut = 8;
inline constexpr int kLeafRows = 16;
/// Of nodes: enough for 2^31 rows.
inline constexpr int kMaxLevels = 9;

/// Rows lie within the first radius and queries within the second, so that a difference fits 16 bits
/// and a squared distance 31.
inline constexpr float kRowRadius = 12000;
inline constexpr float kQueryRadius = 20000;
/// Beyond any distance on the grid, and with a square that still fits.
inline constexpr float kFarthest = 40000;
/// A query outside its radius is halved, and the rows with it, at most this often.
inline constexpr int kMaxShift = 14;

/// Where features lie on the grid: (features - centre) * axes.
struct Grid {
    int pairs = 0;  ///< Of axes. An odd count of dimensions gets one more axis, of zeros.
    std::vector<float> centre;
    std::vector<float> axes;  ///< kMaxFeatures for each feature: orthogonal, `scale` long, widest first.
    float scale = 1;          ///< Grid steps to a unit of the features.
    float margin = 0;         ///< Most that a distance on the grid differs from scale * sqrt(pose_cost).
    float shift_margin = 0;   ///< What halving adds to that.
};

/// One cache line: two axes of sixteen points, as x0 y0 x1 y1 and so on.
struct alignas(64) GridLine {
    std::array<std::int16_t, 2 * kLeafRows> values{};
};

struct TreeNode {
    std::array<std::int32_t, kFanOut> children{};   ///< A node if positive, ~leaf if negative, 0 for none.
    std::array<std::uint32_t, kFanOut> any_tags{};  ///< Held by some row below the child.
    std::array<std::uint32_t, kFanOut> all_tags{};  ///< Held by every row below it.
};

struct TreeLeaf {
    std::array<std::int32_t, kLeafRows> poses{};  ///< kNoPose in unused places.
    std::array<std::uint32_t, kLeafRows> tags{};
};

class SearchIndex {
public:
    FeatureTable table;
    Grid grid;
    std::vector<TreeNode> nodes;   ///< The root is first, and is always there.
    std::vector<GridLine> boxes;   ///< `pairs` for each node: eight low corners, then eight high ones.
    std::vector<TreeLeaf> leaves;  ///< Rows that are not finite can never be found, and are left out.
    std::vector<GridLine> points;  ///< `pairs` for each leaf.
};

}  // namespace throng
