#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/id.h"
#include "engine/core/math.h"

namespace throng {

/// The terms of the matching cost, in the order of `Candidate::costs`.
inline constexpr std::array<const char*, 5> kCostTermLabels{"Path", "Facing", "Velocity", "Foot position",
                                                            "Foot speed"};

struct Candidate {
    Id clip;
    std::string clip_name;
    bool mirrored = false;
    float time_s = 0;  ///< In the source clip.
    std::array<float, kCostTermLabels.size()> costs{};
    float total_cost = 0;
};

/// Why an agent plays what it does, as of its last search.
struct MatchReport {
    std::vector<Placement> desired;  ///< In the world, starting at the agent.
    std::vector<Placement> matched;  ///< Where the playing clip would take it.
    /// The chosen pose, then the best pose of each of the next best clips.
    std::vector<Candidate> candidates;
    std::int64_t searched_at = -1;  ///< The tick of that search.
};

/// A cut from one pose of the motions to another.
struct Jump {
    struct End {
        Id clip;
        bool mirrored = false;
        float time_s = 0;  ///< In the source clip.
        std::array<float, kCostTermLabels.size()> costs{};
    };

    std::int64_t tick = 0;  ///< The crowd's count of ticks when the new pose first shows.
    End from;
    End to;
    bool forced = false;  ///< What played ran out, so the jump did not have to beat it.
    float gap_m = 0;      ///< Between the two poses, at the joint where it is widest.
};

}  // namespace throng
