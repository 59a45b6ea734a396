#include "engine/matching/search/search_index.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/matching/search/grid.h"

namespace throng {
namespace {

using Rows = std::span<const GridRow*>;

/// What a parent knows of the rows below a child.
struct Bounds {
    std::array<std::int16_t, kMaxFeatures> low{};
    std::array<std::int16_t, kMaxFeatures> high{};
    std::uint32_t any_tags = 0;
    std::uint32_t all_tags = ~0U;

    Bounds() {
        low.fill(std::numeric_limits<std::int16_t>::max());
        high.fill(std::numeric_limits<std::int16_t>::min());
    }
    void add(const GridRow& row, std::uint32_t tags) {
        for (int axis = 0; axis < kMaxFeatures; ++axis) {
            low[axis] = std::min(low[axis], row.point[axis]);
            high[axis] = std::max(high[axis], row.point[axis]);
        }
        any_tags |= tags;
        all_tags &= tags;
    }
};

int widest_axis(Rows rows) {
    constexpr std::size_t kSampledRows = 256;
    std::array<float, kMaxFeatures> sums{};
    std::array<float, kMaxFeatures> squares{};
    float count = 0;
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / kSampledRows) {
        for (int axis = 0; axis < kMaxFeatures; ++axis) {
            const auto offset = static_cast<float>(rows[index]->point[axis] - rows[0]->point[axis]);
            sums[axis] += offset;
            squares[axis] += offset * offset;
        }
        ++count;
    }
    for (int axis = 0; axis < kMaxFeatures; ++axis) {
        squares[axis] -= sums[axis] * sums[axis] / count;
    }
    return static_cast<int>(std::ranges::max_element(squares) - squares.begin());
}

/// Orders the rows so that each run of `run` of them is close together.
void gather_runs(Rows rows, std::size_t run) {
    if (rows.size() <= run) {
        return;
    }
    const std::size_t half = (rows.size() + run - 1) / run / 2 * run;
    const int axis = widest_axis(rows);
    std::ranges::nth_element(rows, rows.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const GridRow* row) { return std::pair(row->point[axis], row->pose); });
    gather_runs(rows.first(half), run);
    gather_runs(rows.subspan(half), run);
}

std::int32_t add_leaf(SearchIndex& index, Rows rows) {
    TreeLeaf& leaf = index.leaves.emplace_back();
    const std::size_t first = index.points.size();
    index.points.resize(first + index.grid.pairs);
    for (std::size_t lane = 0; lane < kLeafRows; ++lane) {
        const GridRow& row = *rows[std::min(lane, rows.size() - 1)];
        leaf.poses[lane] = lane < rows.size() ? row.pose : kNoPose;
        leaf.tags[lane] = index.table.tags[row.pose];
        for (int axis = 0; axis < 2 * index.grid.pairs; ++axis) {
            index.points[first + axis / 2].values[2 * lane + axis % 2] = row.point[axis];
        }
    }
    return ~static_cast<std::int32_t>(index.leaves.size() - 1);
}

void describe_child(SearchIndex& index, std::size_t node, std::size_t slot, Rows rows) {
    Bounds bounds;
    for (const GridRow* row : rows) {
        bounds.add(*row, index.table.tags[row->pose]);
    }
    index.nodes[node].any_tags[slot] = bounds.any_tags;
    index.nodes[node].all_tags[slot] = bounds.all_tags;
    for (int axis = 0; axis < 2 * index.grid.pairs; ++axis) {
        auto& line = index.boxes[node * index.grid.pairs + axis / 2].values;
        line[2 * slot + axis % 2] = bounds.low[axis];
        line[2 * (kFanOut + slot) + axis % 2] = bounds.high[axis];
    }
}

std::int32_t add_node(SearchIndex& index, Rows rows) {
    const std::size_t node = index.nodes.size();
    index.nodes.emplace_back();
    index.boxes.resize(index.boxes.size() + index.grid.pairs);
    // Every child but the last is a full tree, so that hardly any lane is idle.
    std::size_t run = kLeafRows;
    while (run * kFanOut < rows.size()) {
        run *= kFanOut;
    }
    gather_runs(rows, run);
    for (std::size_t slot = 0; slot * run < rows.size(); ++slot) {
        const Rows part = rows.subspan(slot * run, std::min(run, rows.size() - slot * run));
        describe_child(index, node, slot, part);
        const std::int32_t child = part.size() <= kLeafRows ? add_leaf(index, part) : add_node(index, part);
        index.nodes[node].children[slot] = child;
    }
    return static_cast<std::int32_t>(node);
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
    add_node(*index, order);
    return index;
}

const FeatureTable& feature_table(const SearchIndex& index) {
    return index.table;
}

}  // namespace throng
