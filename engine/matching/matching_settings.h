#pragma once

#include <array>
#include <cstdint>

#include "engine/graph/motion_set.h"
#include "engine/graph/node_registry.h"
#include "engine/matching/match_report.h"

namespace throng {

inline constexpr const char* kMatchingNodeKey = "motion_matching";
inline constexpr int kMaxTrajectorySamples = 10;
inline constexpr int kCostTermCount = static_cast<int>(kCostTermLabels.size());

/// The matching node's properties, as `matching_node_type` describes them.
struct MatchingSettings {
    std::array<float, kCostTermCount> weights{};
    int trajectory_samples = 0;
    float trajectory_seconds = 0;
    int search_interval_ticks = 0;
    float keep_playing = 0;
    int end_margin_frames = 0;
    float blend_half_life_s = 0;
    bool lock_feet = true;
    std::uint32_t required_tags = 0;
    std::uint32_t forbidden_tags = 0;
};

NodeType matching_node_type();

}  // namespace throng
