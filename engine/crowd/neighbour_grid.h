#pragma once

#include <span>
#include <vector>

#include "engine/crowd/agents.h"

namespace throng {

/// Finds the agents near one another on an endless plane, in time that grows with their number alone.
class NeighbourGrid {
public:
    static constexpr float kRange = 4.5F;
    static constexpr float kStorey = 1.5F;  ///< Those farther above or below each other are no neighbours.

    /// Of those that are present.
    void rebuild(const Agents& agents);
    /// Within kRange, as of the last rebuild. Ties go to the lower id.
    Neighbours nearest(int agent, Vec3 position) const;

    /// Calls `visit(agent, squared_distance)` for each agent within any range, in an order that depends only
    /// on where they are.
    template <typename Visit>
    void for_each_within(Vec3 position, float range_m, const Visit& visit) const {
        const auto look_at = [&](const Occupant& other) {
            const float squared = dot(other.position - position, other.position - position);
            if (squared <= square(range_m)) {
                visit(other.agent, squared);
            }
        };
        if (!(square(2 * range_m / kRange + 1) < static_cast<float>(occupants_.size()))) {
            std::for_each(occupants_.begin(), occupants_.end(), look_at);
            return;
        }
        const Cell low = cell_at(on_ground(position) - Vec2{range_m, range_m});
        const Cell high = cell_at(on_ground(position) + Vec2{range_m, range_m});
        for (Cell cell = low; cell.z <= high.z; ++cell.z) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                const std::size_t bucket = bucket_of(cell);
                for (int at = bucket_starts_[bucket]; at < bucket_starts_[bucket + 1]; ++at) {
                    if (occupants_[at].cell == cell) {
                        look_at(occupants_[at]);
                    }
                }
            }
        }
    }

private:
    struct Cell {
        int x = 0;
        int z = 0;
        bool operator==(const Cell&) const = default;
    };
    struct Occupant {
        Vec3 position;
        Cell cell;
        int agent = 0;
    };

    static Cell cell_at(Vec2 position);
    std::size_t bucket_of(Cell cell) const;

    std::vector<int> bucket_starts_;
    std::vector<Occupant> occupants_;  ///< Bucket after bucket.
};

}  // namespace throng
