// Two published ways to speed motion matching up, written here to be measured against.
#pragma once

#include <memory>

#include "engine/matching/pose_search.h"

namespace throng::bench {

/// "GPU-based Motion Matching for Crowds in the Unreal Engine": a dispatch for each agent and a work-item for
/// each pose, whose costs the host reads back. It runs on the first OpenCL device.
Result<std::unique_ptr<PoseSearch>> open_dispatch_for_each_agent(const FeatureTable& table);

/// Groups poses by their trajectories (k-means), and scans only the group nearest to the query's.
std::unique_ptr<PoseSearch> open_trajectory_clusters(const FeatureTable& table, int trajectory_features,
                                                     int clusters);

}  // namespace throng::bench
