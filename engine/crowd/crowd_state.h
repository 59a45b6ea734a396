// All of a crowd that moves. It is a plain value: a copy of it is a saved run.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "engine/crowd/physics/physics_state.h"
#include "engine/crowd/poser.h"
#include "engine/crowd/root_motion.h"
#include "engine/crowd/scenarios.h"
#include "engine/crowd/scene/stage_state.h"

namespace throng {

/// How the motions fit one member of the cast.
struct MemberFit {
    float stride_scale = 1;
    float tempo = 1;
};

/// Where a host has sent an agent.
struct HostGoal {
    Vec3 position;
    float pace_m_s = 0;
};

struct CrowdState {
    std::shared_ptr<const Cast> cast;
    CrowdSettings settings;
    std::vector<MemberFit> fits;

    // Nodes get the same context to read these two as to write them.
    mutable Agents agents;
    mutable std::vector<std::byte> graph_blocks;
    std::size_t graph_stride = 0;
    std::vector<std::optional<HostGoal>> host_goals;
    std::vector<std::uint8_t>
        close_neighbours;  ///< How many of its nearest it could touch before its next look.
    std::vector<NodeOutput> animation;
    std::vector<std::uint8_t> feet_down;  ///< Kept only while events are listed.
    std::vector<RootMotionState> root_states;
    PoseStates poses;
    std::vector<int> first_joints;
    Pose joints;
    bool has_whole_poses = true;  ///< Otherwise the last tick left upper bodies to a device.
    StageState stage;             ///< Empty outside a scene.
    PhysicsState physics;

    std::int64_t ticks = 0;
    std::int64_t recast_at = -1;  ///< On this tick, agents blend over from an earlier cast's motion.
    std::int64_t searches = 0;
    int next_serial = 0;

    int member_of(int agent) const { return agent % static_cast<int>(cast->members.size()); }
    int repertoire_of(int agent) const { return cast->members[member_of(agent)].repertoire; }
    const Repertoire& repertoire(int agent) const { return cast->repertoires[repertoire_of(agent)]; }
    std::byte* block_of(int agent) const { return &graph_blocks[agent * graph_stride]; }
    PoseSpan pose_of(int agent);
    AgentContext context_of(int agent) const;
    Gaits gaits_of(int agent) const;

    /// Takes another cast, with so many rows. Agents in the first `staying` rows go on.
    void recast(std::shared_ptr<const Cast> new_cast, int rows, int staying);
    /// Puts a new agent in a row, standing at the origin. It allocates nothing.
    void admit(int agent, int serial);
    /// Sets a new agent down, as if it had been following the errand for a while.
    void set_down(int agent, const Start& start);
    /// Sets its size, girth and pace from its identity and the crowd's variation.
    void shape_body(int agent);
    /// Adds it in the first free row; -1 if there is none.
    int admit_anywhere();
};

}  // namespace throng
