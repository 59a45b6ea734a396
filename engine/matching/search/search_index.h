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
/// The widest axes, in pairs, are the head: boxes bound only those, and they rule out most leaves alone.
/// A search waits on memory more than on arithmetic, so the tail is kept apart and seldom read.
inline constexpr int kHeadPairs = 8;
/// Of nodes: enough for 2^31 rows.
inline constexpr int kMaxLevels = 9;

/// Nodes that a processor measures in one go. More would be measured against an outdated best, and fewer
/// would spend the time on mispredicted branches.
inline constexpr int kWave = 8;
/// An index of more nodes, some 130,000 rows, is taken not to fit the cache: its leaves are fetched ahead.
inline constexpr int kMostCachedNodes = 1200;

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
    int tail_pairs = 0;  ///< Axes of zeros fill up the head, and the last pair.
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

using HeadLines = std::array<GridLine, kHeadPairs>;

/// Nodes are numbered from the root, level by level, and the leaves after them.
struct TreeNode {
    HeadLines boxes;                                ///< A line has eight low corners, then eight high ones.
    std::array<std::uint32_t, kFanOut> any_tags{};  ///< Held by some row below a child.
    std::array<std::uint32_t, kFanOut> all_tags{};  ///< Held by every row below it.
    std::int32_t first_child = 0;
    std::int32_t child_count = 0;
};

struct TreeLeaf {
    std::array<std::int32_t, kLeafRows> poses{};  ///< kNoPose in unused places.
    std::array<std::uint32_t, kLeafRows> tags{};
};

class SearchIndex {
public:
    FeatureTable table;
    Grid grid;
    std::vector<TreeNode> nodes;   ///< There is always a root.
    std::vector<TreeLeaf> leaves;  ///< Rows that are not finite can never be found, and are left out.
    std::vector<HeadLines> heads;  ///< For each leaf.
    std::vector<GridLine> tails;   ///< `tail_pairs` for each leaf.
};

}  // namespace throng
