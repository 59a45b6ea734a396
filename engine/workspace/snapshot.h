#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/crowd/tick_phases.h"
#include "engine/graph/pose_node.h"
#include "engine/matching/match_report.h"
#include "engine/matching/pose_search.h"
#include "engine/runtime/bundle.h"

namespace throng {

struct BehaviourReport;
struct SceneReport;

struct AgentView {
    Placement placement;
    int member = 0;       ///< Of the bundle's cast.
    int first_joint = 0;  ///< Where its pose starts in `Snapshot::joints`.
    float speed_m_s = 0;
    float elevation = 0;  ///< Of the ground under it.
    float build = 1;      ///< Its girth, for one of its character's.
    float scale = 1;      ///< Its size, for one of its character's. Its pose is already of this size.
    bool present = true;  ///< False for a row whose agent has left, or is yet to enter.
    int serial = 0;       ///< Tells apart the agents that use one row in turn.
};

/// The crowd at one tick. An agent's id is its index.
struct Snapshot {
    std::shared_ptr<const Bundle> bundle;
    std::int64_t tick = 0;
    std::vector<AgentView> agents;
    std::vector<Transform> joints;  ///< Model poses, relative to the agents' placements.
    /// Beside `joints` if a device made the poses, or else empty: each joint's rigid skinning matrix, from
    /// the rest pose at the agent's size to its model pose.
    std::vector<Transform> skin;
    int selected = -1;
    std::optional<MatchReport> report;     ///< On the selected agent.
    std::vector<Jump> jumps;               ///< Of the selected agent, over the span that can be rewound to.
    std::vector<NodeActivity> activities;  ///< Of the selected agent's graph, or else the first one's.
    std::shared_ptr<const BehaviourReport> behaviour;  ///< On that same agent; null if it has no behaviour.
    std::shared_ptr<const SceneReport> scene;          ///< Null on the open plane.
    std::int64_t earliest_tick = 0;                    ///< The span that can be rewound to.
    std::int64_t latest_tick = 0;
    Id breakpoint;  ///< The behaviour node that paused the crowd at this tick, if any.
    Id watched;
    std::vector<Numbers> probes;  ///< Of the watched node, from each agent that plays it.
    float tick_ms = 0;            ///< Smoothed.
    TickTimes tick_times;         ///< Likewise.
    float device_pose_ms = 0;     ///< Likewise: the wait for a device's poses, which follows the tick.
    DeviceKind device = DeviceKind::native;  ///< That searches.
    std::string device_name;
    DeviceKind pose_device = DeviceKind::native;
    std::string pose_device_name;  ///< Empty for the native one.
    std::string device_notice;     ///< Why the device that was asked for is not in use, if it is not.
};

}  // namespace throng
