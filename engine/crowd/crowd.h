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

struct CrowdOptions {
    std::optional<Drive> drive;  ///< For every agent. They start at rest, facing +Z.
    /// A search is used on the tick after its launch, so a device works while the poses are made. With
    /// this off the tick waits for it, which is the yardstick for the delay's cost in accuracy.
    bool delay_searches = true;
};

/// Agents, and the tick that moves and poses them. The same cast and settings give the same run, on any
/// device and number of threads.
class Crowd {
public:
    static constexpr int kEveryAgent = -1;

    Crowd(Cast cast, const CrowdSettings& settings,
          std::shared_ptr<SearchDevice> device = native_search_device(), CrowdOptions options = {});

    /// Goes on with another cast or number of agents. Those that stay keep their place, and whatever of
    /// their graph is still there. In a scenario whose layout depends on the number, a new one restarts it.
    void recast(Cast cast, int agent_count);
    void set_device(std::shared_ptr<SearchDevice> device);
    /// Takes an agent out of its scenario, or with no drive gives it back.
    void drive(int agent, std::optional<Drive> drive);
    void set_parameter(int agent, Id parameter, const Numbers& value);

    void tick(const Parallel& parallel = {});

    std::int64_t ticks() const { return ticks_; }
    const Agents& agents() const { return agents_; }
    const Cast& cast() const { return cast_; }
    int member_of(int agent) const { return agent % static_cast<int>(cast_.members.size()); }
    /// All agents' model poses, one after another. They are valid after a tick.
    PoseView joints() const { return joints_; }
    int first_joint(int agent) const { return first_joints_[agent]; }
    PoseView pose(int agent) const;
    /// What the agent's graph gave on the last tick.
    const NodeOutput& animation(int agent) const { return animation_[agent]; }
    std::vector<NodeActivity> activities(int agent) const;
    /// None where the agent does not play that node.
    std::optional<Numbers> probe(int agent, Id node) const;
    /// Brings a report up to date; false for an agent that is not motion matched now.
    bool explain(int agent, MatchReport& report) const;

    /// The device that searches now: the native one if the given one has failed.
    const SearchDevice& device() const { return *device_; }
    const std::optional<Error>& device_failure() const { return device_failure_; }
    std::int64_t searches() const { return searches_; }
    std::vector<const MatchingNode*> matchers() const;
    /// The queries in flight for one of the matchers.
    const SearchBatch& queries(int matcher = 0) const { return matchers_[matcher].queue->batch(); }
    int database_poses() const;
    /// Of every agent's place and pose.
    std::string state_hash() const;

private:
    struct Matcher {
        int repertoire = 0;
        const MatchingNode* node = nullptr;
        std::unique_ptr<SearchQueue> queue;
    };

    int repertoire_of(int agent) const { return cast_.members[member_of(agent)].repertoire; }
    const Repertoire& repertoire(int agent) const { return cast_.repertoires[repertoire_of(agent)]; }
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
    CrowdSettings settings_;
    CrowdOptions options_;
    std::vector<Poser> posers_;  ///< For each member.

    // Nodes get the same context to read these two as to write them.
    mutable Agents agents_;
    mutable std::vector<std::byte> graph_blocks_;
    std::size_t graph_stride_ = 0;
    NeighbourGrid grid_;
    std::vector<Intent> intents_;
    std::vector<Vec2> pushes_;
    std::vector<NodeOutput> animation_;
    std::vector<RootMotionState> root_states_;
    std::vector<PoseState> pose_states_;
    std::vector<int> first_joints_;
    Pose joints_;

    std::shared_ptr<SearchDevice> device_;
    std::optional<Error> device_failure_;
    std::vector<Matcher> matchers_;
    std::int64_t ticks_ = 0;
    std::int64_t recast_at_ = -1;  ///< On this tick, agents blend over from an earlier cast's motion.
    std::int64_t searches_ = 0;
};

}  // namespace throng
