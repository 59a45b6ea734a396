#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/crowd/agents.h"
#include "engine/crowd/cast.h"
#include "engine/crowd/crowd_events.h"
#include "engine/crowd/crowd_settings.h"
#include "engine/crowd/physics/physics_options.h"
#include "engine/matching/search_queue.h"

namespace throng {

struct BehaviourReport;
class CrowdHost;
struct CrowdState;
struct CrowdWork;
struct PoseHandover;
struct Push;
struct PropPlace;
struct SceneReport;
struct TickTimes;

struct CrowdOptions {
    std::optional<Drive> drive;  ///< For every agent. They start at rest, facing +Z.
    /// A search is used on the tick after its launch, so a device works while the poses are made. With
    /// this off the tick waits for it, which is the yardstick for the delay's cost in accuracy.
    bool delay_searches = true;
    int spare_rows = 0;  ///< Room for `Crowd::add_agent`.
    bool lists_events = false;
    const CrowdHost* host = nullptr;  ///< Asked only in a scene. It must outlive the crowd.
    PhysicsOptions physics;
};

/// What ticks leave for a device that makes the drawn poses. The run is the same with each.
enum class Handover {
    none,
    beside,   ///< Each agent's pose tasks, and the crowd's own poses too.
    instead,  ///< The tasks, and of the crowd's own poses only what the run depends on.
};

/// Agents, and the tick that moves and poses them. The same cast and settings give the same run, on any
/// device and number of threads. An agent is named by its row.
class Crowd {
public:
    static constexpr int kEveryAgent = -1;

    /// Scenario::scene runs the cast's venue, or with none an empty, endless plane.
    Crowd(Cast cast, const CrowdSettings& settings,
          std::shared_ptr<SearchDevice> device = native_search_device(), CrowdOptions options = {});
    Crowd(Crowd&& other) noexcept;
    ~Crowd();

    /// Goes on with another cast, manner or number of agents; the scenario and the seed stay. Those that
    /// stay keep their place, and whatever of their graph and behaviour is still there. In a scenario whose
    /// layout depends on the number, a new one restarts it.
    void recast(Cast cast, const CrowdSettings& settings);
    void recast(Cast cast, int agent_count);
    void set_device(std::shared_ptr<SearchDevice> device);
    void hand_over_poses(Handover handover);

    void tick(const Parallel& parallel = {});

    /// All that moves, with the cast and the settings. Ticking on from it repeats the run bit for bit.
    std::shared_ptr<const CrowdState> save() const;
    void restore(const CrowdState& saved);

    // These are for between ticks. Given a row that holds no agent, they do nothing.

    /// Takes an agent out of its scenario or behaviour, or with no drive gives it back.
    void drive(int agent, std::optional<Drive> drive);
    /// A scene's property is set for all, whichever agent is named.
    void set_parameter(int agent, Id parameter, const Numbers& value);
    /// Returns its row, or -1 if none is free. It has a pose after the next tick.
    int add_agent(Vec3 position, float heading, Id behaviour = {});
    void remove_agent(int agent);
    /// Puts it on the nearest walkable ground, out of any slot.
    void move_agent(int agent, Vec3 position, float heading);
    /// It walks there in place of what its scenario or behaviour asks. With no goal, it is given back.
    void set_goal(int agent, std::optional<Vec3> goal, float pace_m_s = 1.3F);
    /// On an agent or a rigid prop, from the next tick.
    void push(const Push& push);

    std::int64_t ticks() const;
    const Agents& agents() const;
    bool is_present(int agent) const;
    /// Whether it has fallen or gone limp, and is not yet back on its feet.
    bool is_down(int agent) const;
    const Cast& cast() const;
    const CrowdSettings& settings() const;
    int member_of(int agent) const;
    /// All rows' model poses, one after another. They are valid after a tick.
    PoseView joints() const;
    /// False after a tick that left upper bodies to a device. Those joints are then stale, in the hash too.
    bool has_whole_poses() const;
    std::shared_ptr<const PoseHandover> pose_handover() const;
    int first_joint(int agent) const;
    PoseView pose(int agent) const;
    /// What the agent's graph gave on the last tick.
    const NodeOutput& animation(int agent) const;
    /// None for a parameter that there is not, and for an agent's own if the row holds none.
    std::optional<Numbers> parameter(int agent, Id parameter) const;
    /// Of the last tick, by agent. Empty without `CrowdOptions::lists_events`.
    std::span<const CrowdEvent> events() const;
    const TickTimes& tick_times() const;

    std::vector<NodeActivity> activities(int agent) const;
    /// None where the agent does not play that node.
    std::optional<Numbers> probe(int agent, Id node) const;
    /// Brings a report up to date; false for an agent that is not motion matched now.
    bool explain(int agent, MatchReport& report) const;
    /// The jump that motion matching made for the agent on the last tick, if any.
    std::optional<Jump> last_jump(int agent) const;
    /// Null for an agent that has no behaviour.
    std::shared_ptr<const BehaviourReport> behaviour_report(int agent) const;
    /// Whether a node of the agent's behaviour began on the last tick.
    bool has_entered(int agent, Id node) const;
    /// Where each of the scene's props is now; empty outside a scene.
    std::span<const PropPlace> props() const;
    /// Null outside a scene.
    std::shared_ptr<const SceneReport> scene_report(int selected_agent = -1) const;

    /// The device that searches now: the native one if the given one has failed.
    const SearchDevice& device() const { return *device_; }
    const std::optional<Error>& device_failure() const { return device_failure_; }
    std::int64_t searches() const;
    std::vector<const MatchingNode*> matchers() const;
    /// The queries in flight for one of the matchers.
    const SearchBatch& queries(int matcher = 0) const;
    int database_poses() const;
    /// Of every agent's place and pose.
    std::string state_hash() const;

private:
    void lay_out_work();
    void open_queues();
    void collect_searches(const Parallel& parallel);
    void launch_searches();
    void search(const Parallel& parallel);

    CrowdOptions options_;
    std::unique_ptr<CrowdState> state_;
    std::shared_ptr<SearchDevice> device_;
    std::optional<Error> device_failure_;
    std::unique_ptr<CrowdWork> work_;
};

}  // namespace throng
