#include "engine/crowd/neighbour_grid.h"

#include <bit>
#include <numeric>

namespace throng {

NeighbourGrid::Cell NeighbourGrid::cell_at(Vec2 position) {
    return {static_cast<int>(std::floor(position.x / kRange)),
            static_cast<int>(std::floor(position.z / kRange))};
}

std::size_t NeighbourGrid::bucket_of(Cell cell) const {
    const std::uint32_t mixed =
        static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.z) * 0x9E3779B1U;
    return mixed & (bucket_starts_.size() - 2);
}

void NeighbourGrid::rebuild(std::span<const Placement> placements) {
    bucket_starts_.assign(std::bit_ceil(placements.size() + 1) + 1, 0);
    occupants_.resize(placements.size());
    for (const Placement& placement : placements) {
        ++bucket_starts_[bucket_of(cell_at(placement.position))];
    }
    // The sums are the buckets' ends, and filling from the back turns them into their starts.
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    for (int agent = static_cast<int>(placements.size()) - 1; agent >= 0; --agent) {
        const Vec2 position = placements[agent].position;
        const Cell cell = cell_at(position);
        occupants_[--bucket_starts_[bucket_of(cell)]] = {position, cell, agent};
    }
}

Neighbours NeighbourGrid::nearest(int agent, Vec2 position) const {
    std::array<std::pair<float, int>, kMaxNeighbours + 1> found;
    int count = 0;
    const Cell centre = cell_at(position);
    for (int index = 0; index < 9; ++index) {
        const Cell cell{centre.x + index % 3 - 1, centre.z + index / 3 - 1};
        const std::size_t bucket = bucket_of(cell);
        for (int at = bucket_starts_[bucket]; at < bucket_starts_[bucket + 1]; ++at) {
            const Occupant& other = occupants_[at];
            const std::pair candidate(dot(other.position - position, other.position - position), other.agent);
            if (other.cell != cell || other.agent == agent || candidate.first > square(kRange)) {
                continue;
            }
            int place = count;
            for (; place > 0 && candidate < found[place - 1]; --place) {
                found[place] = found[place - 1];
            }
            found[place] = candidate;
            count = std::min(count + 1, kMaxNeighbours);
        }
    }
    Neighbours neighbours{.count = count};
    for (int index = 0; index < count; ++index) {
        neighbours.ids[index] = found[index].second;
    }
    return neighbours;
}

}  // namespace throng
