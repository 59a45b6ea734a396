#include "engine/matching/stored_indices.h"

#include <algorithm>
#include <cmath>

#include "engine/matching/search/search_index.h"

namespace throng {
namespace {

bool grid_fits(const Grid& grid, int dimensions) {
    const auto are_finite = [](const std::vector<float>& values) {
        return std::all_of(values.begin(), values.end(), [](float value) { return std::isfinite(value); });
    };
    return grid.tail_pairs == std::max((dimensions + 1) / 2 - kHeadPairs, 0) &&
           std::ssize(grid.centre) == dimensions && std::ssize(grid.axes) == dimensions * kMaxFeatures &&
           are_finite(grid.centre) && are_finite(grid.axes) && grid.scale > 0 && grid.margin >= 0 &&
           grid.shift_margin >= 0 && are_finite({grid.scale, grid.margin, grid.shift_margin});
}

/// Level by level, each node's children follow the last one's, and the leaves are the level after the nodes.
bool is_whole_tree(const SearchIndex& index) {
    const std::int64_t nodes = std::ssize(index.nodes);
    std::int64_t level_begin = 0;
    std::int64_t next = 1;
    for (int level = 0; level < kMaxLevels && level_begin < next && next <= nodes; ++level) {
        const std::int64_t level_end = next;
        for (; level_begin < level_end; ++level_begin) {
            const TreeNode& node = index.nodes[level_begin];
            if (node.first_child != next || node.child_count < 1 || node.child_count > kFanOut) {
                return false;
            }
            next += node.child_count;
        }
    }
    return level_begin == nodes && next == nodes + std::ssize(index.leaves) &&
           index.heads.size() == index.leaves.size() &&
           index.tails.size() == index.leaves.size() * index.grid.tail_pairs;
}

bool leaf_fits(const TreeLeaf& leaf, const FeatureTable& table) {
    for (int lane = 0; lane < kLeafRows; ++lane) {
        const int pose = leaf.poses[lane];
        if (pose != kNoPose && (pose < 0 || pose >= table.rows() || leaf.tags[lane] != table.tags[pose])) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::shared_ptr<const SearchIndex> adopt_search_index(const SearchIndex& stored, const FeatureTable& table) {
    if (!grid_fits(stored.grid, table.dimensions) || !is_whole_tree(stored) ||
        !std::all_of(stored.leaves.begin(), stored.leaves.end(),
                     [&](const TreeLeaf& leaf) { return leaf_fits(leaf, table); })) {
        return nullptr;
    }
    auto index = std::make_shared<SearchIndex>(stored);
    index->table = table;
    return index;
}

}  // namespace throng
