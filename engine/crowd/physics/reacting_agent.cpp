#include "engine/crowd/physics/reacting_agent.h"

namespace throng {

void read_world_pose(CrowdState& state, int agent, Pose& pose) {
    const Transform root = root_of(state, agent);
    const PoseView model = state.pose_of(agent);
    pose.resize(model.size());
    std::transform(model.begin(), model.end(), pose.begin(),
                   [&](const Transform& joint) { return root * joint; });
}

void write_world_pose(CrowdState& state, int agent, PoseView pose) {
    const Transform to_model = inverse(root_of(state, agent));
    std::transform(pose.begin(), pose.end(), state.pose_of(agent).begin(),
                   [&](const Transform& joint) { return to_model * joint; });
}

void slide_agent(CrowdState& state, int agent, Vec2 step) {
    state.agents.placement[agent].position += step;
}

void relocate_agent(CrowdState& state, int agent, Vec3 position, float heading) {
    state.agents.placement[agent] = {on_ground(position), wrap_angle(heading)};
    state.agents.course[agent] = Course::steady({{}, wrap_angle(heading)});
    state.root_states[agent] = {};
    state.pose_states[agent].feet = {};
}

void hold_agent(CrowdState& state, Reaction& reaction, bool holds) {
    if (reaction.holds != holds) {
        reaction.holds = holds;
        state.agents.held[reaction.agent] = holds ? 1 : 0;
        state.agents.situation[reaction.agent].performance = {};
        state.agents.situation[reaction.agent].look_at.reset();
    }
}

Id get_up_clip_of(const CrowdState& /*state*/, int /*agent*/, bool /*from_back*/) {
    return {};
}

}  // namespace throng
