#include "engine/matching/search/search_index.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/matching/search/grid.h"

namespace throng {
namespace {

using Rows = std::span<const GridRow*>;

constexpr int kHeadAxes = 2 * kHeadPairs;

/// What a parent knows of the rows below a child.
struct Bounds {
    std::array<std::int16_t, kHeadAxes> low{};
    std::array<std::int16_t, kHeadAxes> high{};
    std::uint32_t any_tags = 0;
    std::uint32_t all_tags = ~0U;

    Bounds() {
        low.fill(std::numeric_limits<std::int16_t>::max());
        high.fill(std::numeric_limits<std::int16_t>::min());
    }
    void add(const GridRow& row, std::uint32_t tags) {
        for (int axis = 0; axis < kHeadAxes; ++axis) {
            low[axis] = std::min(low[axis], row.point[axis]);
            high[axis] = std::max(high[axis], row.point[axis]);
        }
        any_tags |= tags;
        all_tags &= tags;
    }
};

int widest_axis(Rows rows) {
    constexpr std::size_t kSpreadRows = 256;
    std::array<float, kHeadAxes> sums{};
    std::array<float, kHeadAxes> squares{};
    float count = 0;
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / kSpreadRows) {
        for (int axis = 0; axis < kHeadAxes; ++axis) {
            const auto offset = static_cast<float>(rows[index]->point[axis] - rows[0]->point[axis]);
            sums[axis] += offset;
            squares[axis] += offset * offset;
        }
        ++count;
    }
    for (int axis = 0; axis < kHeadAxes; ++axis) {
        squares[axis] -= sums[axis] * sums[axis] / count;
    }
    return static_cast<int>(std::max_element(squares.begin(), squares.end()) - squares.begin());
}

/// Orders the rows so that each run of `run` of them is close together.
void gather_runs(Rows rows, std::size_t run) {
    if (rows.size() <= run) {
        return;
    }
    const std::size_t half = (rows.size() + run - 1) / run / 2 * run;
    const int axis = widest_axis(rows);
    std::nth_element(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(half), rows.end(),
                     [axis](const GridRow* a, const GridRow* b) {
                         return std::pair(a->point[axis], a->pose) < std::pair(b->point[axis], b->pose);
                     });
    gather_runs(rows.first(half), run);
    gather_runs(rows.subspan(half), run);
}

void add_leaf(SearchIndex& index, Rows rows) {
    TreeLeaf& leaf = index.leaves.emplace_back();
    HeadLines& head = index.heads.emplace_back();
    index.tails.resize(index.tails.size() + index.grid.tail_pairs);
    const std::span<GridLine> tail = std::span(index.tails).last(index.grid.tail_pairs);
    for (std::size_t lane = 0; lane < kLeafRows; ++lane) {
        const GridRow& row = *rows[std::min(lane, rows.size() - 1)];
        leaf.poses[lane] = lane < rows.size() ? row.pose : kNoPose;
        leaf.tags[lane] = index.table.tags[row.pose];
        for (int axis = 0; axis < kHeadAxes + 2 * index.grid.tail_pairs; ++axis) {
            GridLine& line = axis < kHeadAxes ? head[axis / 2] : tail[axis / 2 - kHeadPairs];
            line.values[2 * lane + axis % 2] = row.point[axis];
        }
    }
}

void add_child(TreeNode& node, const FeatureTable& table, Rows rows) {
    Bounds bounds;
    for (const GridRow* row : rows) {
        bounds.add(*row, table.tags[row->pose]);
    }
    const int slot = node.child_count++;
    node.any_tags[slot] = bounds.any_tags;
    node.all_tags[slot] = bounds.all_tags;
    for (int axis = 0; axis < kHeadAxes; ++axis) {
        auto& line = node.boxes[axis / 2].values;
        line[2 * slot + axis % 2] = bounds.low[axis];
        line[2 * (kFanOut + slot) + axis % 2] = bounds.high[axis];
    }
}

std::vector<Rows> runs_of(Rows rows, std::size_t run) {
    std::vector<Rows> runs;
    for (std::size_t first = 0; first < rows.size(); first += run) {
        runs.push_back(rows.subspan(first, std::min(run, rows.size() - first)));
    }
    return runs;
}

/// Every child but the last of its level is a full tree, so that hardly any SIMD lane is idle.
void add_tree(SearchIndex& index, Rows rows) {
    std::size_t run = kLeafRows;
    while (run * kFanOut < rows.size()) {
        run *= kFanOut;
    }
    std::vector<Rows> level = {rows};
    for (std::int32_t next_child = 1; run >= kLeafRows; run /= kFanOut) {
        for (const Rows below : level) {
            gather_runs(below, run);
            TreeNode& node = index.nodes.emplace_back();
            for (const Rows child : runs_of(below, run)) {
                add_child(node, index.table, child);
            }
            node.first_child = std::exchange(next_child, next_child + node.child_count);
        }
        level = runs_of(rows, run);
    }
    for (const Rows leaf : level) {
        add_leaf(index, leaf);
    }
}

}  // namespace

std::shared_ptr<const SearchIndex> build_search_index(FeatureTable table) {
    auto index = std::make_shared<SearchIndex>();
    index->table = std::move(table);
    GriddedTable gridded = put_on_grid(index->table);
    index->grid = std::move(gridded.grid);
    std::vector<const GridRow*> order;
    order.reserve(gridded.rows.size());
    for (const GridRow& row : gridded.rows) {
        order.push_back(&row);
    }
    add_tree(*index, order);
    return index;
}

const FeatureTable& feature_table(const SearchIndex& index) {
    return index.table;
}

}  // namespace throng
