// One query's walk through the index, for any SIMD width. kernels/pose_search/cpu.cl takes the same steps.
//
// A plain depth-first walk spends most of its time on mispredicted branches. So this one dives to the
// nearest leaf for a first bound, and then goes on in waves, whose loops over nodes and leaves do not branch.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "engine/core/lane_transfer.h"
#include "engine/matching/search/grid_query.h"

namespace throng {

using BoxDistances = std::array<std::int32_t, kFanOut>;
using RowDistances = std::array<std::int32_t, kLeafRows>;

/// For each byte, the places of its set bits.
inline constexpr auto kSetBits = [] {
    std::array<std::array<std::uint8_t, kFanOut>, 1 << kFanOut> places{};
    for (unsigned bits = 0; bits < places.size(); ++bits) {
        for (unsigned left = bits, count = 0; left != 0; left &= left - 1) {
            places[bits][count++] = static_cast<std::uint8_t>(std::countr_zero(left));
        }
    }
    return places;
}();

/// The distance to a child that is absent, or that the filter rules out.
inline constexpr std::int32_t kUnreachable = std::numeric_limits<std::int32_t>::max();

/// `Lanes` has the arithmetic, as static functions. Distances are squared, and on the grid.
///   void measure_boxes(const TreeNode&, const GridQuery&, const SearchFilter&, BoxDistances&)
///   void measure_head(const HeadLines&, const GridQuery&, RowDistances&)
///   void add_tail(std::span<const GridLine>, const GridQuery&, RowDistances&)
///   unsigned within(const BoxDistances& or const RowDistances&, int reach), a bit for each
///   void write_ids(unsigned bits, int first, std::int32_t* ids), which may write all eight
template <typename Lanes>
class TreeWalk {
public:
    TreeWalk(const SearchIndex& index, std::span<const float> features, const SearchFilter& filter)
        : index_(index),
          features_(features),
          filter_(filter),
          query_(index.grid, features),
          best_{kNoPose, filter.cost_limit},
          first_leaf_(static_cast<int>(index.nodes.size())) {}

    Match run() {
        const auto finite = [](float value) { return std::isfinite(value); };
        if (!(filter_.cost_limit > 0) || !std::all_of(features_.begin(), features_.end(), finite)) {
            return {};
        }
        reach_ = query_.reach_of_cost(filter_.cost_limit);
        dive();
        while (waiting_count_ > 0) {
            run_wave();
        }
        decide();
        return best_.pose == kNoPose ? Match{} : best_;
    }

private:
    /// The children of a node that has been measured.
    struct Siblings {
        BoxDistances distances;
        std::int32_t first;
    };
    struct MeasuredLeaf {
        RowDistances distances;
        std::int32_t leaf;
    };
    struct Candidate {
        std::int32_t distance;
        std::int32_t pose;
    };
    /// A wave takes siblings whole, so it can run over.
    static constexpr int kWidestWave = kWave + kFanOut;
    static constexpr int kMaxCandidates = 4 * kLeafRows;

    bool outgrows_cache() const { return first_leaf_ > kMostCachedNodes; }

    /// Writes the siblings that are in reach, and returns how many.
    int write_near(const Siblings& siblings, std::int32_t* ids) const {
        const unsigned near = Lanes::within(siblings.distances, reach_);
        Lanes::write_ids(near, siblings.first, ids);
        return std::popcount(near);
    }

    void measure_children(int node, Siblings& children) const {
        Lanes::measure_boxes(index_.nodes[node], query_, filter_, children.distances);
        children.first = index_.nodes[node].first_child;
    }

    void dive() {
        std::int32_t id = 0;
        while (id < first_leaf_) {
            Siblings& children = waiting_[waiting_count_];
            measure_children(id, children);
            // A distance's last bits make room for its slot, which spares a branch for each.
            std::int32_t nearest = kUnreachable;
            for (int slot = 0; slot < kFanOut; ++slot) {
                nearest = std::min(nearest, (children.distances[slot] & -kFanOut) | slot);
            }
            if ((nearest & -kFanOut) > reach_) {
                return;
            }
            children.distances[nearest % kFanOut] = kUnreachable;
            id = children.first + nearest % kFanOut;
            ++waiting_count_;
        }
        visit_leaves(std::span(&id, 1));
        std::array<std::int32_t, kFanOut> others;
        visit_leaves(std::span(others).first(write_near(waiting_[--waiting_count_], others.data())));
    }

    void run_wave() {
        std::array<std::int32_t, kWidestWave> nodes;
        int node_count = 0;
        int waiting_count = waiting_count_;
        while (node_count < kWave && waiting_count > 0) {
            node_count += write_near(waiting_[--waiting_count], &nodes[node_count]);
        }
        // Both lists are written each time, and only the one that should grow does.
        std::array<std::int32_t, kWidestWave * kFanOut> leaves;
        int leaf_count = 0;
        for (const std::int32_t node : std::span(nodes).first(node_count)) {
            Siblings& children = waiting_[waiting_count];
            measure_children(node, children);
            const int near = write_near(children, &leaves[leaf_count]);
            const int are_leaves = children.first >= first_leaf_;
            leaf_count += near * are_leaves;
            waiting_count += (near != 0) & (1 - are_leaves);
        }
        waiting_count_ = waiting_count;
        visit_leaves(std::span(leaves).first(leaf_count));
    }

    void visit_leaves(std::span<const std::int32_t> ids) {
        std::array<MeasuredLeaf, kWidestWave * kFanOut> kept;
        int kept_count = 0;
        for (const std::int32_t id : outgrows_cache() ? ids : ids.first(0)) {
            prefetch_bytes(&index_.heads[id - first_leaf_], sizeof(HeadLines));
        }
        for (const std::int32_t id : ids) {
            MeasuredLeaf& measured = kept[kept_count];
            measured.leaf = id - first_leaf_;
            Lanes::measure_head(index_.heads[measured.leaf], query_, measured.distances);
            kept_count += Lanes::within(measured.distances, reach_) != 0;
        }
        const auto pairs = static_cast<std::size_t>(index_.grid.tail_pairs);
        for (const MeasuredLeaf& measured : std::span(kept).first(outgrows_cache() ? kept_count : 0)) {
            prefetch_bytes(index_.tails.data() + measured.leaf * pairs, pairs * sizeof(GridLine));
            prefetch_bytes(&index_.leaves[measured.leaf], sizeof(TreeLeaf));
        }
        for (MeasuredLeaf& measured : std::span(kept).first(kept_count)) {
            Lanes::add_tail(std::span(index_.tails).subspan(measured.leaf * pairs, pairs), query_,
                            measured.distances);
        }
        for (const MeasuredLeaf& measured : std::span(kept).first(kept_count)) {
            if (const unsigned near = Lanes::within(measured.distances, reach_); near != 0) {
                add_candidates(measured, near);
            }
        }
    }

    void add_candidates(const MeasuredLeaf& measured, unsigned near) {
        if (candidate_count_ > kMaxCandidates - kLeafRows) {
            decide();
        }
        const TreeLeaf& leaf = index_.leaves[measured.leaf];
        std::int32_t nearest = reach_;
        for (; near != 0; near &= near - 1) {
            const int lane = std::countr_zero(near);
            if (leaf.poses[lane] != kNoPose && filter_.allows(leaf.poses[lane], leaf.tags[lane])) {
                candidates_[candidate_count_++] = {measured.distances[lane], leaf.poses[lane]};
                nearest = std::min(nearest, measured.distances[lane]);
            }
        }
        reach_ = std::min(reach_, query_.reach_of_row(nearest));
    }

    /// Gives their true cost to the candidates that are still in reach. Putting this off spares most.
    void decide() {
        for (const Candidate& candidate : std::span(candidates_).first(candidate_count_)) {
            if (candidate.distance > reach_) {
                continue;
            }
            const float cost = pose_cost(features_, index_.table.row(candidate.pose));
            if (cost < best_.cost || (cost == best_.cost && candidate.pose < best_.pose)) {
                best_ = {candidate.pose, cost};
            }
        }
        candidate_count_ = 0;
        reach_ = std::min(reach_, query_.reach_of_cost(best_.cost));
    }

    const SearchIndex& index_;
    std::span<const float> features_;
    SearchFilter filter_;
    GridQuery query_;
    Match best_;
    int first_leaf_;
    std::int32_t reach_ = 0;  ///< The winner's distance is at most this.
    int waiting_count_ = 0;
    int candidate_count_ = 0;
    /// What a wave stacks starts a level deeper than what it leaves below, so a level needs one wave's room.
    std::array<Siblings, kMaxLevels * kWidestWave> waiting_;
    std::array<Candidate, kMaxCandidates> candidates_;
};

}  // namespace throng
