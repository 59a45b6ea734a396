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

    /// What others see of an agent, as of the last rebuild. Those of one place lie together in memory.
    struct Body {
        Vec3 position;
        Vec2 drift;  ///< The velocity to expect of it: between the one that it has and the one that it
                     ///< intends.
        float radius = 0;
        int row = 0;  ///< Of its cell.
        std::int16_t agent = 0;
        bool has_arrived = false;
    };
    using Nearest = std::array<const Body*, kMaxNeighbours>;

    /// Of those that are present.
    void rebuild(const Agents& agents);
    /// The others within kRange, nearest first, as a part of `room`. Ties go to the lower id.
    std::span<const Body* const> nearest(int agent, Vec3 position, Nearest& room) const;

    /// Calls `visit(agent, squared_distance)` for each agent within any range, in an order that depends only
    /// on where they are.
    template <typename Visit>
    void for_each_within(Vec3 position, float range_m, const Visit& visit) const {
        const auto look_at = [&](const Body& other) {
            const float squared = dot(other.position - position, other.position - position);
            if (squared <= square(range_m)) {
                visit(int{other.agent}, squared);
            }
        };
        if (!(square(2 * range_m / kRange + 2) < static_cast<float>(bodies_.size()))) {
            std::for_each(bodies_.begin(), bodies_.end(), look_at);
            return;
        }
        const Cell low = cell_at(on_ground(position) - Vec2{range_m, range_m});
        const Cell high = cell_at(on_ground(position) + Vec2{range_m, range_m});
        for (int row = low.row; row <= high.row; ++row) {
            for (const std::span<const Body> bodies :
                 along({low.column, row}, high.column - low.column + 1)) {
                for (const Body& other : bodies) {
                    if (other.row == row) {
                        look_at(other);
                    }
                }
            }
        }
    }

private:
    struct Cell {
        int column = 0;
        int row = 0;
    };

    static Cell cell_at(Vec2 position);
    /// Cells that are side by side in a row have buckets that are.
    std::size_t bucket_of(Cell cell) const;
    /// Those in the buckets of some cells of a row, which cells far away share. The second part is for
    /// buckets that run round the table's end.
    std::array<std::span<const Body>, 2> along(Cell first, int cells) const;

    std::vector<int> bucket_starts_;
    std::vector<Body> bodies_;  ///< Bucket after bucket.
};

}  // namespace throng
