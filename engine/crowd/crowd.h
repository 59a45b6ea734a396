#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/crowd/crowd_settings.h"
#include "engine/crowd/neighbour_grid.h"
#include "engine/crowd/poser.h"
#include "engine/crowd/root_motion.h"
#include "engine/matching/search_queue.h"

namespace throng {

struct Gaits;

/// A steady motion that takes the place of a scenario's wishes.
struct Drive {
    float speed_m_s = 0;
    float turn_rad_s = 0;
    float strafe = 0;  ///< The direction of travel, to the left of the facing.
};

struct CrowdOptions {
    std::optional<Drive> drive;  ///< Its agents start at rest, facing +Z.
    /// A search is used on the tick after its launch, so a device works while the poses are made. With
    /// this off the tick waits for it, which is the yardstick for the delay's cost in accuracy.
    bool delay_searches = true;
};

/// Agents, and the tick that moves and poses them. The same cast and settings give the same run, on any
/// device and number of threads.
class Crowd {
public:
    Crowd(Cast cast, const CrowdSettings& settings, std::shared_ptr<SearchDevice> device,
          CrowdOptions options = {});
    ~Crowd();

    /// Goes on with another cast or number of agents. Those that stay keep their place, and their clip if
    /// it still exists. In a scenario whose layout depends on the number, a new number starts it afresh.
    void recast(Cast cast, int agent_count);
    void set_device(std::shared_ptr<SearchDevice> device);

    void tick(const Parallel& parallel);

    std::int64_t ticks() const { return ticks_; }
    const Agents& agents() const { return agents_; }
    const Cast& cast() const { return cast_; }
    int member_of(int agent) const { return agent % static_cast<int>(cast_.members.size()); }
    /// All agents' model poses, one after another. They are valid after the first tick.
    PoseView joints() const { return joints_; }
    int first_joint(int agent) const { return first_joints_[agent]; }
    PoseView pose(int agent) const;
    const PoseTask& playing(int agent) const { return animation_[agent].pose; }
    /// Brings a report up to date; false for an agent that is not motion matched.
    bool explain(int agent, MatchReport& report) const;

    /// The device that searches now: the native one if the given one has failed.
    const SearchDevice& device() const { return *device_; }
    const std::optional<Error>& device_failure() const { return device_failure_; }
    std::int64_t searches() const { return searches_; }
    int database_poses() const;
    /// The queries in flight for a repertoire that is motion matched.
    const SearchBatch& queries(int repertoire) const { return queues_[repertoire]->batch(); }
    /// Of every agent's place and pose.
    std::string state_hash() const;

private:
    int repertoire_of(int agent) const { return cast_.members[member_of(agent)].repertoire; }
    const PoseNode& node_of(int agent) const;
    std::byte* graph_state(int agent) { return &graph_states_[agent * graph_stride_]; }
    const std::byte* graph_state(int agent) const { return &graph_states_[agent * graph_stride_]; }
    std::span<JointOffset> offsets_of(int agent);
    AgentContext context_of(int agent) const;
    Gaits gaits_of(int agent) const;

    void lay_out_rows();
    void spawn(int agent);
    void open_queues();
    void collect_searches(const Parallel& parallel);

    void steer(const Parallel& parallel);
    void search(const Parallel& parallel);
    void animate(int agent);

    Cast cast_;
    Cast outgoing_cast_;  ///< Kept for a tick after a change, while agents blend out of its motions.
    CrowdSettings settings_;
    CrowdOptions options_;
    std::vector<Poser> posers_;                  ///< For each member.
    std::vector<const MatchingNode*> matchers_;  ///< For each repertoire; null where it is not matched.

    Agents agents_;
    NeighbourGrid grid_;
    std::vector<Intent> intents_;
    std::vector<Vec2> pushes_;
    std::size_t graph_stride_ = 0;
    std::vector<std::byte> graph_states_;
    std::vector<NodeOutput> animation_;
    std::vector<RootMotionState> root_states_;
    std::vector<PoseState> pose_states_;
    std::size_t offset_stride_ = 0;
    std::vector<JointOffset> offsets_;
    std::vector<int> first_joints_;
    Pose joints_;

    std::shared_ptr<SearchDevice> device_;
    std::optional<Error> device_failure_;
    std::vector<std::unique_ptr<SearchQueue>> queues_;  ///< Beside `matchers_`.
    std::int64_t ticks_ = 0;
    std::int64_t searches_ = 0;
};

}  // namespace throng
