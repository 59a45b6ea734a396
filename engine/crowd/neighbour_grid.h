#pragma once

#include <span>
#include <vector>

#include "engine/crowd/agents.h"

namespace throng {

/// Finds the agents near one another on an endless plane, in time that grows with their number alone.
class NeighbourGrid {
public:
    static constexpr float kRange = 4.5F;

    void rebuild(std::span<const Placement> placements);
    /// Within kRange, as of the last rebuild. Ties go to the lower id.
    Neighbours nearest(int agent, Vec2 position) const;

private:
    struct Cell {
        int x = 0;
        int z = 0;
        bool operator==(const Cell&) const = default;
    };
    struct Occupant {
        Vec2 position;
        Cell cell;
        int agent = 0;
    };

    static Cell cell_at(Vec2 position);
    std::size_t bucket_of(Cell cell) const;

    std::vector<int> bucket_starts_;
    std::vector<Occupant> occupants_;  ///< Bucket after bucket.
};

}  // namespace throng
