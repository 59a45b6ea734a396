#include "engine/core/lane_transfer.h"
#include "engine/crowd/crowd_work.h"
#include "engine/graph/pose_runner.h"

namespace throng {
namespace {

/// Plays the agent's graph, and moves its root by `stride` of the animation's step.
void play_agent(CrowdState& state, CrowdWork& work, int agent, bool has_pose, float stride,
                PoseProgram& program) {
    program.clear();
    Agents& agents = state.agents;
    NodeOutput& animation = state.animation[agent] =
        state.repertoire(agent).graph->play(state.context_of(agent), program);
    prefetch_samples(program);
    animation.jumped = (animation.jumped || state.recast_at == state.ticks) && has_pose;
    if (work.events.capacity() > 0) {
        work.notes[agent].sampled = program.leading_sample();
    }

    Placement& placement = agents.placement[agent];
    Course& course = agents.course[agent];
    Placement moved = move_root(placement, animation, course, work.pushes[agent], state.root_states[agent]);
    if (stride != 1) {
        moved.position = mix(placement.position, moved.position, stride);
    }
    moved = work.stage ? work.stage->carry(agent, moved) : moved;
    agents.velocity[agent] = (moved.position - placement.position) * kTickHz;
    placement = moved;
    course = course.after(kTickSeconds);
}

/// The pose is made at the character's own size, in a world that is shrunk to match, and then scaled.
PoseOrder order_pose(CrowdState& state, const CrowdWork& work, int agent, const PoseProgram& program) {
    const Placement& placement = state.agents.placement[agent];
    return {&program,
            &state.animation[agent],
            {placement.position / state.agents.situation[agent].scale, placement.heading},
            work.stage ? work.stage->terrain(agent) : Terrain(),
            state.pose_of(agent).data()};
}

void finish_pose(CrowdState& state, const Aimer& aimer, int agent) {
    const PoseSpan model = state.pose_of(agent);
    aimer.apply(state.context_of(agent), model);
    const float scale = state.agents.situation[agent].scale;
    for (std::size_t joint = 0; scale != 1 && joint < model.size(); ++joint) {
        model[joint].position = model[joint].position * scale;
    }
}

/// The same for a pose of which only the stance was made. The aimer is at rest, and keeps off the joints.
void finish_stance(CrowdState& state, const Aimer& aimer, std::span<const int> stance, int agent) {
    const PoseSpan model = state.pose_of(agent);
    aimer.apply(state.context_of(agent), model);
    const float scale = state.agents.situation[agent].scale;
    for (const int joint : scale != 1 ? stance : std::span<const int>()) {
        model[joint].position = model[joint].position * scale;
    }
}

/// False for an agent whose pose a device cannot make.
bool hand_over(const CrowdState& state, CrowdWork& work, int agent, const PoseProgram& program) {
    HandedPose& row = work.handed->rows[agent];
    row.jumped_at = state.animation[agent].jumped ? state.ticks : row.jumped_at;
    const int member = state.member_of(agent);
    if (work.posers[member].stance().empty() || work.aimers[member].is_aiming(state.context_of(agent)) ||
        state.physics.reaction_of(agent) != nullptr) {
        return false;
    }
    row.tick = state.ticks + 1;
    row.inertialiser = &state.poses.blend_of(agent);
    row.lane = state.poses.lane_of(agent);
    row.copy_tasks(program);
    return true;
}

/// A large crowd is not in the cache, and its rows lie in too many arrays for the processor to foresee.
void prefetch_rows(const CrowdState& state, int batch, int lane) {
    const int agent = state.poses.agent_in(batch + lane / kLaneCount, lane % kLaneCount);
    if (agent < state.agents.size()) {
        prefetch_bytes(state.block_of(agent), state.graph_stride);
        prefetch_bytes(&state.animation[agent], sizeof(NodeOutput));
        prefetch_bytes(&state.root_states[agent], sizeof(RootMotionState));
        prefetch_bytes(&state.agents.course[agent], sizeof(Course));
        prefetch_bytes(&state.agents.situation[agent], sizeof(Situation));
    }
}

/// A lane's share of what a batch reads on level ground.
void prefetch_batch(PoseStates& poses, int index, int lane) {
    constexpr std::size_t kShare =
        (offsetof(BatchState, feet.feet) + 2 * sizeof(FootLockState::Foot)) / kLaneCount;
    if (index < poses.batch_count()) {
        const BatchState& batch = poses.batch(index);
        prefetch_bytes(reinterpret_cast<const std::byte*>(&batch) + lane * kShare, kShare);
        prefetch_bytes(&batch.ground[lane].stride, 1);
        prefetch_bytes(&batch.ground[lane].fitting, 1);
    }
}

void animate_batch(CrowdState& state, CrowdWork& work, int index) {
    thread_local PerLane<PoseProgram> programs;
    BatchState& batch = state.poses.batch(index);
    PerLane<PoseOrder> orders;
    bool has_agents = false;
    bool stance_only = !state.has_whole_poses;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        const int agent = state.poses.agent_in(index, lane);
        if (agent < state.agents.size() && state.agents.present[agent] != 0) {
            // What the poser needs is fetched a part at a time, while the graphs play.
            batch.blend.prefetch(lane, kLaneCount);
            const PoseView model = state.pose_of(agent);
            prefetch_bytes(model.data(), stance_only ? 0 : model.size_bytes());
            prefetch_rows(state, index, lane + 2);
            prefetch_batch(state.poses, index + 1, lane);
            play_agent(state, work, agent, batch.blend.has_shown(lane), batch.ground[lane].stride,
                       programs[lane]);
            orders[lane] = order_pose(state, work, agent, programs[lane]);
            has_agents = true;
            if (work.handover != Handover::none && !hand_over(state, work, agent, programs[lane])) {
                stance_only = false;
            }
        }
    }
    if (!has_agents) {
        return;
    }
    const int member = state.poses.member_in(index);
    work.posers[member].pose(orders, batch, stance_only);
    for (int lane = 0; lane < kLaneCount; ++lane) {
        if (orders[lane].program != nullptr && stance_only) {
            finish_stance(state, work.aimers[member], work.posers[member].stance(),
                          state.poses.agent_in(index, lane));
        } else if (orders[lane].program != nullptr) {
            finish_pose(state, work.aimers[member], state.poses.agent_in(index, lane));
        }
    }
}

}  // namespace

void animate_agents(CrowdState& state, CrowdWork& work, const Parallel& parallel) {
    state.has_whole_poses = work.handover != Handover::instead || work.physics.may_touch_poses(state);
    parallel.for_each(state.poses.batch_count(), kAgentsPerTask / kLaneCount,
                      [&](int batch) { animate_batch(state, work, batch); });
}

}  // namespace throng
