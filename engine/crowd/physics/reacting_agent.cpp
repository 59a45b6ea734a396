#include "engine/crowd/physics/reacting_agent.h"

#include "engine/crowd/scene/stage.h"
#include "engine/crowd/scene/venue.h"
#include "engine/graph/nodes/performance_node.h"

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

void shove_agent(CrowdState& state, int agent, Vec2 step) {
    if (!state.stage.places.empty() && state.stage.places[agent].on_mesh()) {
        NavPoint& place = state.stage.places[agent];
        const Vec3 from = place.position;
        place = state.cast->venue->mesh->move(place, step);
        step = on_ground(place.position - from);
    }
    slide_agent(state, agent, step);
}

void relocate_agent(CrowdState& state, Stage* stage, int agent, Vec3 position, float heading) {
    state.agents.placement[agent] = {on_ground(position), wrap_angle(heading)};
    state.agents.course[agent] = Course::steady({{}, wrap_angle(heading)});
    state.root_states[agent] = {};
    state.poses.leave_ground(agent);
    if (stage != nullptr) {
        stage->put(agent, position);
    }
}

void bring_root_under_body(CrowdState& state, Stage* stage, int agent) {
    // The next motion is blended in from the last two poses, so they must be told of the new root.
    Inertialiser& blend = state.poses.blend_of(agent);
    const int lane = state.poses.lane_of(agent);
    const Rig& rig = state.repertoire(agent).motions->rig;
    const Transform hips = blend.shown(lane, rig.pelvis);
    const Placement body{on_ground(hips.position), twist_angle(hips.rotation, kUp)};
    blend.move_shown(lane, rig.pelvis, inverse(to_transform(body)));
    const Placement root = state.agents.placement[agent] *
                           Placement{body.position * state.context_of(agent).stride_scale, body.heading};
    relocate_agent(state, stage, agent, at_height(root.position, state.agents.position(agent).y),
                   root.heading);
}

void hold_agent(CrowdState& state, Reaction& reaction, bool holds) {
    if (reaction.holds != holds) {
        reaction.holds = holds;
        state.agents.held[reaction.agent] = holds ? 1 : 0;
        state.agents.situation[reaction.agent].performance = {};
        state.agents.situation[reaction.agent].look_at.reset();
    }
}

Id get_up_clip_of(const CrowdState& state, int agent, bool from_back) {
    return performance_clip_named(*state.repertoire(agent).graph,
                                  from_back ? "Get up from back" : "Get up from front");
}

}  // namespace throng
