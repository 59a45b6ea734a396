#include "engine/crowd/neighbour_grid.h"

#include <bit>
#include <cstring>
#include <numeric>

#include "engine/crowd/crowd_settings.h"

namespace throng {
namespace {

static_assert(kMaxAgents <= INT16_MAX);

constexpr std::size_t kLeastBuckets = 16;

/// Keeps the nearest of those that it is offered. It takes no branch that depends on a distance, since few of
/// those could be foreseen.
class NearestFew {
public:
    void offer(float squared_distance, int agent, std::size_t place, bool counts) {
        // The bits of a float that is not negative rise with it.
        std::uint32_t bits = 0;
        std::memcpy(&bits, &squared_distance, sizeof bits);
        const std::uint64_t key =
            std::uint64_t{bits} << 32U | static_cast<std::uint64_t>(agent) << 16U | place;
        keys_[count_] = key;
        count_ += static_cast<std::size_t>(counts) & static_cast<std::size_t>(key < limit_);
        if (count_ == keys_.size()) {
            sort();
            limit_ = keys_[count_ - 1];
        }
    }

    /// Puts the nearest first, and forgets the rest. Returns how many are left.
    std::size_t sort() {
        const Keys unsorted = keys_;
        for (std::size_t index = 0; index < count_; ++index) {
            std::size_t rank = 0;
            for (std::size_t other = 0; other < count_; ++other) {
                rank += static_cast<std::size_t>(unsorted[other] < unsorted[index]);
            }
            keys_[rank] = unsorted[index];
        }
        return count_ = std::min<std::size_t>(count_, kMaxNeighbours);
    }

    std::size_t place(std::size_t rank) const { return keys_[rank] & 0xFFFFU; }

private:
    using Keys = std::array<std::uint64_t, kMaxNeighbours + 8>;

    Keys keys_{};
    std::size_t count_ = 0;
    std::uint64_t limit_ = UINT64_MAX;
};

}  // namespace

NeighbourGrid::Cell NeighbourGrid::cell_at(Vec2 position) {
    const auto index = [](float metres) {
        constexpr float kFarthest = 1e8F;
        const float cells = std::abs(metres) < kFarthest ? metres / kRange : 0;
        const auto whole = static_cast<int>(cells);
        return whole - static_cast<int>(cells < static_cast<float>(whole));
    };
    return {index(position.x), index(position.z)};
}

std::size_t NeighbourGrid::bucket_of(Cell cell) const {
    // The golden ratio's multiples start the rows evenly spread over the table.
    const std::uint64_t buckets = bucket_starts_.size() - 1;
    const std::uint32_t share = static_cast<std::uint32_t>(cell.row) * 0x9E3779B1U;
    return ((share * buckets >> 32U) + static_cast<std::uint32_t>(cell.column)) & (buckets - 1);
}

std::array<std::span<const NeighbourGrid::Body>, 2> NeighbourGrid::along(Cell first, int cells) const {
    const auto between = [this](std::size_t from, std::size_t to) {
        return std::span(bodies_).subspan(bucket_starts_[from], bucket_starts_[to] - bucket_starts_[from]);
    };
    const std::size_t buckets = bucket_starts_.size() - 1;
    const std::size_t start = bucket_of(first);
    const std::size_t end = start + std::min(static_cast<std::size_t>(cells), buckets);
    return {between(start, std::min(end, buckets)), between(0, std::max(end, buckets) - buckets)};
}

void NeighbourGrid::rebuild(const Agents& agents) {
    const auto rows = static_cast<std::size_t>(agents.size());
    bucket_starts_.assign(std::bit_ceil(std::max(rows, kLeastBuckets)) + 1, 0);
    for (int agent = 0; agent < agents.size(); ++agent) {
        bucket_starts_[bucket_of(cell_at(agents.placement[agent].position))] += agents.present[agent];
    }
    // The sums are the buckets' ends, and filling from the back turns them into their starts.
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    bodies_.reserve(rows);
    bodies_.resize(bucket_starts_.back());
    for (int agent = agents.size() - 1; agent >= 0; --agent) {
        if (agents.present[agent] != 0) {
            const Cell cell = cell_at(agents.placement[agent].position);
            bodies_[--bucket_starts_[bucket_of(cell)]] = {
                agents.position(agent),
                mix(agents.velocity[agent], agents.course[agent].intent.velocity, 0.5F),
                agents.radius[agent],
                cell.row,
                static_cast<std::int16_t>(agent),
                agents.errand[agent].arrived};
        }
    }
}

std::span<const NeighbourGrid::Body* const> NeighbourGrid::nearest(int agent, Vec3 position,
                                                                   Nearest& room) const {
    NearestFew few;
    const Cell centre = cell_at(on_ground(position));
    for (const int row : {centre.row, centre.row - 1, centre.row + 1}) {
        for (const std::span<const Body> bodies : along({centre.column - 1, row}, 3)) {
            for (const Body& other : bodies) {
                const Vec2 offset = on_ground(other.position - position);
                const float squared = dot(offset, offset);
                const int misses = int{other.row != row} | int{other.agent == agent} |
                                   int{!(squared <= square(kRange))} |
                                   int{std::abs(other.position.y - position.y) > kStorey};
                few.offer(squared, other.agent, &other - bodies_.data(), misses == 0);
            }
        }
    }
    const std::size_t count = few.sort();
    for (std::size_t rank = 0; rank < count; ++rank) {
        room[rank] = &bodies_[few.place(rank)];
    }
    return std::span(room).first(count);
}

}  // namespace throng
