// One query's walk through the index, for any SIMD width. kernels/pose_search/cpu.cl takes the same steps.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "engine/matching/search/search_index.h"

namespace throng {

/// A query on the grid, halved `shift` times.
struct GridQuery {
    alignas(64) std::array<std::int16_t, kMaxFeatures> point{};
    int pairs = 0;
    int shift = 0;
};

using BoxDistances = std::array<std::int32_t, kFanOut>;
using RowDistances = std::array<std::int32_t, kLeafRows>;

/// `Lanes` gives squared distances on the grid, and returns a bit for each that is at most `reach`:
///   static unsigned measure_boxes(const GridLine*, const GridQuery&, int reach, BoxDistances&);
///   static unsigned measure_rows(const GridLine*, const GridQuery&, int reach, RowDistances&);
template <typename Lanes>
class TreeWalk {
public:
    TreeWalk(const SearchIndex& index, std::span<const float> features, const SearchFilter& filter)
        : index_(index), features_(features), filter_(filter), best_{kNoPose, filter.cost_limit} {}

    Match run() {
        const auto finite = [](float value) { return std::isfinite(value); };
        if (!(filter_.cost_limit > 0) || index_.leaves.empty() || !std::ranges::all_of(features_, finite)) {
            return {};
        }
        place_query();
        narrow_to_best();
        visit_node(0);
        while (waiting_count_ > 0) {
            const Entry next = waiting_[--waiting_count_];
            if (next.distance > reach_) {
                continue;
            }
            if (next.id > 0) {
                visit_node(next.id);
            } else {
                visit_leaf(~next.id);
            }
        }
        decide();
        return best_.pose == kNoPose ? Match{} : best_;
    }

private:
    struct Entry {
        std::int32_t distance;
        std::int32_t id;
    };
    static constexpr int kMaxCandidates = 4 * kLeafRows;

    void place_query() {
        const Grid& grid = index_.grid;
        query_.pairs = grid.pairs;
        constexpr int kAtOnce = 8;
        std::array<float, kMaxFeatures> turned{};
        float squared = 0;
        for (int first = 0; first < 2 * grid.pairs; first += kAtOnce) {
            std::array<float, kAtOnce> sums{};
            for (std::size_t feature = 0; feature < features_.size(); ++feature) {
                const float offset = features_[feature] - grid.centre[feature];
                for (int lane = 0; lane < kAtOnce; ++lane) {
                    sums[lane] += offset * grid.axes[feature * kMaxFeatures + first + lane];
                }
            }
            for (int lane = 0; lane < kAtOnce; ++lane) {
                turned[first + lane] = sums[lane];
                squared += sums[lane] * sums[lane];
            }
        }
        float factor = 1;
        while (!(squared * factor * factor <= kQueryRadius * kQueryRadius)) {
            if (++query_.shift > kMaxShift) {
                return;  // So far away that the grid tells no rows apart: the margin keeps all in reach.
            }
            factor /= 2;
        }
        for (int axis = 0; axis < kMaxFeatures; ++axis) {
            query_.point[axis] =
                static_cast<std::int16_t>(turned[axis] * factor + std::copysign(0.5F, turned[axis]));
        }
        scale_ = grid.scale * factor;
        margin_ = grid.margin + (query_.shift > 0 ? grid.shift_margin : 0);
    }

    void narrow(float steps) {
        const float bounded = std::min(steps, kFarthest);
        reach_ = std::min(reach_, static_cast<std::int32_t>(bounded * bounded) + 1);
    }

    void narrow_to_best() { narrow(std::sqrt(best_.cost) * scale_ + margin_); }

    /// Puts the children that may hold the winner on the stack, the nearest on top.
    void visit_node(int id) {
        BoxDistances distances;
        const GridLine* lines = &index_.boxes[static_cast<std::size_t>(id) * query_.pairs];
        const TreeNode& node = index_.nodes[id];
        const int first = waiting_count_;
        for (unsigned near = Lanes::measure_boxes(lines, query_, reach_, distances); near != 0;
             near &= near - 1) {
            const int slot = std::countr_zero(near);
            if (node.children[slot] == 0 || (filter_.required_tags & ~node.any_tags[slot]) != 0 ||
                (filter_.forbidden_tags & node.all_tags[slot]) != 0) {
                continue;
            }
            int place = waiting_count_++;
            for (; place > first && waiting_[place - 1].distance < distances[slot]; --place) {
                waiting_[place] = waiting_[place - 1];
            }
            waiting_[place] = {distances[slot], node.children[slot]};
        }
    }

    void visit_leaf(int id) {
        RowDistances distances;
        const GridLine* lines = &index_.points[static_cast<std::size_t>(id) * query_.pairs];
        unsigned near = Lanes::measure_rows(lines, query_, reach_, distances);
        if (near == 0) {
            return;
        }
        if (candidate_count_ > kMaxCandidates - kLeafRows) {
            decide();
        }
        const TreeLeaf& leaf = index_.leaves[id];
        std::int32_t nearest = reach_;
        for (; near != 0; near &= near - 1) {
            const int lane = std::countr_zero(near);
            if (leaf.poses[lane] != kNoPose && filter_.allows(leaf.poses[lane], leaf.tags[lane])) {
                candidates_[candidate_count_++] = {distances[lane], leaf.poses[lane]};
                nearest = std::min(nearest, distances[lane]);
            }
        }
        // That row may be a margin farther than it seems, and the winner a margin nearer.
        narrow(std::sqrt(static_cast<float>(nearest)) + 2 * margin_);
    }

    /// Gives their true cost to the candidates that are still in reach. Putting this off spares most.
    void decide() {
        for (const Entry& candidate : std::span(candidates_).first(candidate_count_)) {
            if (candidate.distance > reach_) {
                continue;
            }
            const float cost = pose_cost(features_, index_.table.row(candidate.id));
            if (cost < best_.cost || (cost == best_.cost && candidate.id < best_.pose)) {
                best_ = {candidate.id, cost};
                narrow_to_best();
            }
        }
        candidate_count_ = 0;
    }

    GridQuery query_;
    const SearchIndex& index_;
    std::span<const float> features_;
    SearchFilter filter_;
    Match best_;
    float scale_ = 1;
    float margin_ = kFarthest;
    /// The winner's squared distance on the grid is at most this.
    std::int32_t reach_ = std::numeric_limits<std::int32_t>::max();
    int waiting_count_ = 0;
    int candidate_count_ = 0;
    std::array<Entry, kMaxLevels * kFanOut> waiting_;
    std::array<Entry, kMaxCandidates> candidates_;
};

}  // namespace throng
