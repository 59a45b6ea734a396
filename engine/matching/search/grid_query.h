#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>

#include "engine/matching/search/search_index.h"

namespace throng {

/// A query on the grid. It is all inline, so that each SIMD path compiles it for its own width.
class GridQuery {
public:
    GridQuery(const Grid& grid, std::span<const float> features) {
        constexpr std::size_t kAtOnce = 8;
        std::array<float, kMaxFeatures> turned{};
        std::array<float, kAtOnce> squares{};
        for (std::size_t first = 0; first < features.size(); first += 2 * kAtOnce) {
            // Two sums, since each addition waits for the one before.
            std::array<float, kAtOnce> low{};
            std::array<float, kAtOnce> high{};
            for (std::size_t feature = 0; feature < features.size(); ++feature) {
                const float offset = features[feature] - grid.centre[feature];
                const float* axes = &grid.axes[feature * kMaxFeatures + first];
                for (std::size_t lane = 0; lane < kAtOnce; ++lane) {
                    low[lane] += offset * axes[lane];
                    high[lane] += offset * axes[kAtOnce + lane];
                }
            }
            for (std::size_t lane = 0; lane < kAtOnce; ++lane) {
                turned[first + lane] = low[lane];
                turned[first + kAtOnce + lane] = high[lane];
                squares[lane] += low[lane] * low[lane] + high[lane] * high[lane];
            }
        }
        place(grid, turned, std::accumulate(squares.begin(), squares.end(), 0.0F));
    }

    /// The greatest squared distance on the grid of a row that costs no more than this.
    std::int32_t reach_of_cost(float cost) const {
        return reach_of_steps(std::sqrt(cost) * scale_ + margin_);
    }

    /// The same for the winner, given an allowed row: each may be a margin from where it seems.
    std::int32_t reach_of_row(std::int32_t distance) const {
        return reach_of_steps(std::sqrt(static_cast<float>(distance)) + 2 * margin_);
    }

    std::array<std::int16_t, kMaxFeatures> point{};
    int shift = 0;  ///< How often the point has been halved, and the rows must be.

private:
    void place(const Grid& grid, const std::array<float, kMaxFeatures>& turned, float squared_length) {
        float factor = 1;
        while (!(squared_length * factor * factor <= kQueryRadius * kQueryRadius)) {
            if (++shift > kMaxShift) {
                return;  // So far away that the grid tells no rows apart: the margin keeps all in reach.
            }
            factor /= 2;
        }
        for (int axis = 0; axis < kMaxFeatures; ++axis) {
            point[axis] =
                static_cast<std::int16_t>(turned[axis] * factor + std::copysign(0.5F, turned[axis]));
        }
        scale_ = grid.scale * factor;
        margin_ = grid.margin + (shift > 0 ? grid.shift_margin : 0);
    }

    static std::int32_t reach_of_steps(float steps) {
        const float bounded = std::min(steps, kFarthest);
        return static_cast<std::int32_t>(bounded * bounded) + 1;
    }

    float scale_ = 1;
    float margin_ = kFarthest;
};

}  // namespace throng
