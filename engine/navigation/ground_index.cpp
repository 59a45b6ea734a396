#include "engine/navigation/ground_index.h"

#include <cstdint>
#include <numeric>

namespace throng {
namespace {

constexpr float kLeastCell = 0.25F;  ///< Metres.
constexpr std::int64_t kCellsAnItem = 4;
constexpr std::int64_t kEntriesAnItem = 16;

}  // namespace

/// The finest cells at which neither they nor the entries in them far outnumber the items.
void GroundIndex::choose_cells(std::span<const GroundBox> items) {
    GroundBox whole;
    for (const GroundBox& item : items) {
        whole.add(item.low);
        whole.add(item.high);
    }
    origin_ = whole.low;
    const auto count = static_cast<std::int64_t>(items.size()) + 64;
    for (cells_a_metre_ = 1 / kLeastCell;; cells_a_metre_ /= 2) {
        columns_ = 1 + static_cast<int>((whole.high.x - origin_.x) * cells_a_metre_);
        rows_ = 1 + static_cast<int>((whole.high.z - origin_.z) * cells_a_metre_);
        if (std::int64_t{columns_} * rows_ > kCellsAnItem * count) {
            continue;
        }
        std::int64_t entries = 0;
        for (const GroundBox& item : items) {
            entries += std::int64_t{column_of(item.high.x) - column_of(item.low.x) + 1} *
                       (row_of(item.high.z) - row_of(item.low.z) + 1);
        }
        if (entries <= kEntriesAnItem * count) {
            return;
        }
    }
}

GroundIndex::GroundIndex(std::span<const GroundBox> items) {
    if (items.empty()) {
        return;
    }
    choose_cells(items);
    const auto for_each_entry = [&](const auto& enter) {
        for (int item = 0; item < static_cast<int>(items.size()); ++item) {
            const GroundBox& box = items[item];
            for (int row = row_of(box.low.z); row <= row_of(box.high.z); ++row) {
                for (int column = column_of(box.low.x); column <= column_of(box.high.x); ++column) {
                    enter(row * columns_ + column, item);
                }
            }
        }
    };
    starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
    for_each_entry([&](int index, int) { ++starts_[index + 1]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    std::vector<int> ends = starts_;
    for_each_entry([&](int index, int item) { items_[ends[index]++] = item; });
}

}  // namespace throng
