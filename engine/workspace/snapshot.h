#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/graph/pose_node.h"
#include "engine/matching/match_report.h"
#include "engine/matching/pose_search.h"
#include "engine/runtime/bundle.h"

namespace throng {

struct AgentView {
    Placement placement;
    int member = 0;       ///< Of the bundle's cast.
    int first_joint = 0;  ///< Where its pose starts in `Snapshot::joints`.
    float speed_m_s = 0;
};

/// The crowd at one tick. An agent's id is its index.
struct Snapshot {
    std::shared_ptr<const Bundle> bundle;
    std::int64_t tick = 0;
    std::vector<AgentView> agents;
    std::vector<Transform> joints;  ///< Model poses, relative to the agents' placements.
    int selected = -1;
    std::optional<MatchReport> report;     ///< On the selected agent.
    std::vector<NodeActivity> activities;  ///< Of the selected agent's graph.
    Id watched;
    std::vector<Numbers> probes;  ///< Of the watched node, from each agent that plays it.
    float tick_ms = 0;            ///< Smoothed.
    DeviceKind device = DeviceKind::native;
    std::string device_name;
    std::string device_notice;  ///< Why the device that was asked for is not in use, if it is not.
};

}  // namespace throng
