#include "engine/animation/rig.h"

namespace throng {

Rig make_standard_rig(const RolePositions& positions, float height_m) {
    Rig rig;
    HumanoidMap& map = rig.humanoid.emplace();
    for (int index = 0; index < kRoleCount; ++index) {
        const RoleInfo& info = role_info(role_at(index));
        const int parent = info.parent ? index_of(*info.parent) : kNoJoint;
        const Vec3 offset = info.parent ? positions[index] - positions[parent] : positions[index];
        map[role_at(index)] = rig.skeleton.add(info.name, parent, {{}, offset});
        rig.opposites.push_back(index_of(info.opposite));
    }
    using enum Role;
    rig.reference_pose = rig.skeleton.rest;
    rig.legs = {{"Left foot", map[left_upper_leg], map[left_lower_leg], map[left_foot], map[left_toes]},
                {"Right foot", map[right_upper_leg], map[right_lower_leg], map[right_foot], map[right_toes]}};
    rig.pelvis = map[hips];
    rig.height_m = height_m;
    rig.leg_length_m = length(rig.skeleton.rest[map[left_lower_leg]].position) +
                       length(rig.skeleton.rest[map[left_foot]].position);
    return rig;
}

}  // namespace throng
