#include "engine/analysis/mannequin/mannequin.h"
#include "engine/analysis/mannequin/proportions.h"

namespace throng {

Rig mannequin_rig() {
    using enum Role;
    RolePositions positions;
    const auto place = [&positions](Role role, Vec3 at) {
        positions[index_of(role_info(role).opposite)] = {-at.x, at.y, at.z};
        positions[index_of(role)] = at;
    };
    place(hips, {0, 0.98F, 0});
    place(spine, {0, 1.07F, -0.01F});
    place(chest, {0, 1.19F, -0.015F});
    place(upper_chest, {0, 1.32F, -0.02F});
    place(neck, {0, 1.49F, -0.025F});
    place(head, {0, 1.59F, -0.005F});
    place(left_shoulder, {0.03F, 1.44F, -0.01F});
    place(left_upper_arm, {0.18F, 1.44F, -0.015F});
    place(left_lower_arm, {0.47F, 1.44F, -0.015F});
    place(left_hand, {0.72F, 1.44F, -0.015F});
    const Vec3 ankle{0.088F, mannequin::kAnkleHeight, 0};
    place(left_upper_leg, ankle + kUp * 0.85F);
    place(left_lower_leg, ankle + kUp * 0.42F);
    place(left_foot, ankle);
    place(left_toes, ankle + mannequin::kBall);
    return make_standard_rig(positions, mannequin::kAdultHeight);
}

}  // namespace throng
