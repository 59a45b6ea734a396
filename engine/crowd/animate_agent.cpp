#include "engine/crowd/crowd_work.h"

namespace throng {
namespace {

/// The pose is made at the character's own size, in a world that is shrunk to match, and then scaled.
void pose_agent(CrowdState& state, const CrowdWork& work, int agent, PoseProgram& program) {
    const Placement& placement = state.agents.placement[agent];
    const float scale = state.agents.situation[agent].scale;
    const PoseSpan model = state.pose_of(agent);
    work.posers[state.member_of(agent)].pose(
        program, state.animation[agent], {placement.position / scale, placement.heading},
        state.pose_states[agent], model, work.stage ? work.stage->terrain(agent) : Terrain());
    work.aimers[state.member_of(agent)].apply(state.context_of(agent), model);
    for (std::size_t joint = 0; scale != 1 && joint < model.size(); ++joint) {
        model[joint].position = model[joint].position * scale;
    }
}

}  // namespace

void animate_agent(CrowdState& state, CrowdWork& work, int agent) {
    thread_local PoseProgram program;
    program.clear();
    Agents& agents = state.agents;
    NodeOutput& animation = state.animation[agent] =
        state.repertoire(agent).graph->play(state.context_of(agent), program);
    animation.jumped =
        (animation.jumped || state.recast_at == state.ticks) && state.pose_states[agent].poses_made > 0;
    if (work.events.capacity() > 0) {
        work.notes[agent].sampled = program.leading_sample();
    }

    Placement& placement = agents.placement[agent];
    Course& course = agents.course[agent];
    Placement moved = move_root(placement, animation, course, work.pushes[agent], state.root_states[agent]);
    if (const float stride = state.pose_states[agent].ground.stride; stride != 1) {
        moved.position = mix(placement.position, moved.position, stride);
    }
    moved = work.stage ? work.stage->carry(agent, moved) : moved;
    agents.velocity[agent] = (moved.position - placement.position) * kTickHz;
    placement = moved;
    course = course.after(kTickSeconds);
    pose_agent(state, work, agent, program);
}

}  // namespace throng
