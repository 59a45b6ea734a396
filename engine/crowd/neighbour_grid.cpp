#include "engine/crowd/neighbour_grid.h"

#include <bit>
#include <numeric>

namespace throng {

NeighbourGrid::Cell NeighbourGrid::cell_at(Vec2 position) {
    const auto index = [](float metres) {
        constexpr float kFarthest = 1e8F;
        return std::abs(metres) < kFarthest ? static_cast<int>(std::floor(metres / kRange)) : 0;
    };
    return {index(position.x), index(position.z)};
}

std::size_t NeighbourGrid::bucket_of(Cell cell) const {
    const std::uint32_t mixed =
        static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.z) * 0x9E3779B1U;
    return mixed & (bucket_starts_.size() - 2);
}

void NeighbourGrid::rebuild(const Agents& agents) {
    const auto rows = static_cast<std::size_t>(agents.size());
    bucket_starts_.assign(std::bit_ceil(rows + 1) + 1, 0);
    occupants_.reserve(rows);
    occupants_.resize(agents.count_present());
    for (int agent = 0; agent < agents.size(); ++agent) {
        if (agents.present[agent] != 0) {
            ++bucket_starts_[bucket_of(cell_at(agents.placement[agent].position))];
        }
    }
    // The sums are the buckets' ends, and filling from the back turns them into their starts.
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    for (int agent = agents.size() - 1; agent >= 0; --agent) {
        if (agents.present[agent] != 0) {
            const Cell cell = cell_at(agents.placement[agent].position);
            occupants_[--bucket_starts_[bucket_of(cell)]] = {agents.position(agent), cell, agent};
        }
    }
}

Neighbours NeighbourGrid::nearest(int agent, Vec3 position) const {
    std::array<std::pair<float, int>, kMaxNeighbours + 1> found;
    int count = 0;
    const Cell centre = cell_at(on_ground(position));
    for (int index = 0; index < 9; ++index) {
        const Cell cell{centre.x + index % 3 - 1, centre.z + index / 3 - 1};
        const std::size_t bucket = bucket_of(cell);
        for (int at = bucket_starts_[bucket]; at < bucket_starts_[bucket + 1]; ++at) {
            const Occupant& other = occupants_[at];
            const Vec2 offset = on_ground(other.position - position);
            const std::pair candidate(dot(offset, offset), other.agent);
            if (other.cell != cell || other.agent == agent || candidate.first > square(kRange) ||
                std::abs(other.position.y - position.y) > kStorey) {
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
