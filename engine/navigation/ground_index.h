#pragma once

#include <span>
#include <vector>

#include "engine/core/math.h"

namespace throng {

/// A rectangle along the ground's axes.
struct GroundBox {
    Vec2 low{INFINITY, INFINITY};
    Vec2 high{-INFINITY, -INFINITY};

    void add(Vec2 point) {
        low = {std::min(low.x, point.x), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.z, point.z)};
    }
};

/// Finds the items over a place by a grid, whose size grows only with their number.
class GroundIndex {
public:
    GroundIndex() = default;
    explicit GroundIndex(std::span<const GroundBox> items);

    /// Every item whose box holds the place, among others near it.
    std::span<const int> at(Vec2 place) const { return cell(column_of(place.x), row_of(place.z)); }

    /// Calls `visit(item)` at least once for every item whose box meets this one.
    template <typename Visit>
    void over(const GroundBox& box, const Visit& visit) const {
        for (int row = row_of(box.low.z); row <= row_of(box.high.z); ++row) {
            for (int column = column_of(box.low.x); column <= column_of(box.high.x); ++column) {
                for (const int item : cell(column, row)) {
                    visit(item);
                }
            }
        }
    }

private:
    /// Whatever is not a number goes to the first.
    static int clamped(float cell, int count) {
        return cell > 0 ? static_cast<int>(std::min(cell, static_cast<float>(count - 1))) : 0;
    }
    int column_of(float x) const { return clamped((x - origin_.x) * cells_a_metre_, columns_); }
    int row_of(float z) const { return clamped((z - origin_.z) * cells_a_metre_, rows_); }
    std::span<const int> cell(int column, int row) const {
        const int index = row * columns_ + column;
        return std::span(items_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }
    void choose_cells(std::span<const GroundBox> items);

    Vec2 origin_;
    float cells_a_metre_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<int> starts_{0, 0};
    std::vector<int> items_;
};

}  // namespace throng
