#pragma once

#include <memory>
#include <vector>

#include "engine/core/random.h"

class dtCrowd;
class dtNavMesh;

namespace throng::bench {

/// The tick's peer: DetourCrowd steering the `wander` scenario, with no animation at all. It has the least
/// work that still avoids: one polygon, velocities in place of paths, and its own default sampling.
class DetourWander {
public:
    explicit DetourWander(int agents);

    /// False if Detour did not take the mesh or every agent.
    bool is_ready() const;
    void tick();
    float mean_speed_m_s() const;

private:
    void pick_velocity(int agent);

    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_;
    std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> crowd_;
    Random random_{1};
    int agents_;
    int added_ = 0;
    int ticks_ = 0;
};

}  // namespace throng::bench
