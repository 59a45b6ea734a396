#pragma once

#include "engine/crowd/physics/push.h"
#include "engine/physics/bullet_physics.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {

inline CrowdOptions with_physics(CrowdOptions options = {}) {
    options.physics.make_world = make_bullet_world;
    return options;
}

inline Push shove(int agent, Vec3 impulse) {
    return {{.target = {Place::Kind::agent, agent}, .amount = impulse}};
}

inline Vec3 joint_in_world(const Crowd& crowd, int agent, int joint) {
    return crowd.agents().position(agent) +
           yaw(crowd.agents().placement[agent].heading) * crowd.pose(agent)[joint].position;
}

inline Vec3 role_in_world(const Crowd& crowd, int agent, Role role) {
    return joint_in_world(crowd, agent,
                          (*crowd.cast().members[crowd.member_of(agent)].character.rig.humanoid)[role]);
}

}  // namespace throng::test
