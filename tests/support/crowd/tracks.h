// What a crowd did, tick by tick, for the measures of its motion.
#pragma once

#include <vector>

#include "engine/runtime/runtime.h"

namespace throng::test {

/// One agent's ticks.
struct Track {
    const Rig* rig = nullptr;
    std::vector<Placement> roots;
    std::vector<Vec2> wishes;   ///< The velocity that it would take if it were alone.
    std::vector<Vec2> intents;  ///< The one that it steers for among the others.
    std::vector<Vec3> joints;   ///< In the world, tick after tick.

    int ticks() const { return static_cast<int>(roots.size()); }
    Vec3 at(int tick, int joint) const { return joints[tick * rig->skeleton.size() + joint]; }
    /// From this tick to the next.
    Vec2 velocity(int tick) const { return (roots[tick + 1].position - roots[tick].position) * kTickHz; }
    /// The top speed within a quarter of a second.
    float pace(int tick) const;
};

/// Adds the last tick to each agent's track. The tracks must not outlive the crowd's cast.
void record_tick(const Crowd& crowd, std::vector<Track>& tracks);

/// Runs the crowd for so long, and records all but the first second.
std::vector<Track> record_tracks(Runtime& runtime, float seconds);

}  // namespace throng::test
