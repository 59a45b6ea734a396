// What a behaviour and the world ask of one agent's animation, besides its course. Pose nodes read it.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/id.h"
#include "engine/core/math.h"

namespace throng {

/// A clip that plays in place of the locomotion.
struct Performance {
    Id clip;  ///< None for no performance.
    float speed = 1;
    bool loops = false;
    bool with_motion = false;  ///< Its root track moves the agent; otherwise the agent stays where it is.
    std::uint32_t take = 0;    ///< Another number starts the clip again.
    bool operator==(const Performance&) const = default;
};

struct Situation {
    std::uint64_t identity = 0;   ///< From the run's seed and the agent's serial: the seed of its looks.
    float elevation = 0;          ///< Of the ground under it.
    float scale = 1;              ///< Its size, for one of its character's.
    std::optional<Vec3> look_at;  ///< In the world.
    Performance performance;
};

}  // namespace throng
