// What physics does to an agent's row.
#pragma once

#include "engine/crowd/crowd_state.h"

namespace throng {

class Stage;

inline Transform root_of(const CrowdState& state, int agent) {
    return {yaw(state.agents.placement[agent].heading), state.agents.position(agent)};
}

/// The agent's pose, in the world.
void read_world_pose(CrowdState& state, int agent, Pose& pose);
void write_world_pose(CrowdState& state, int agent, PoseView pose);

/// Moves it over the ground. In a scene, the next tick takes back what went into a wall.
void slide_agent(CrowdState& state, int agent, Vec2 step);
/// The same for one that is on its feet, and so keeps to the navigation mesh.
void shove_agent(CrowdState& state, int agent, Vec2 step);
/// Puts it on the nearest walkable ground. There is no stage on the open plane.
void relocate_agent(CrowdState& state, Stage* stage, int agent, Vec3 position, float heading);

/// For a humanoid whose clip has left it standing beside its root. Its body stays where it is.
void bring_root_under_body(CrowdState& state, Stage* stage, int agent);

/// Pauses its behaviour, or lets it carry on.
void hold_agent(CrowdState& state, Reaction& reaction, bool holds);

/// None where the agent's graph cannot play it.
Id get_up_clip_of(const CrowdState& state, int agent, bool from_back);

}  // namespace throng
