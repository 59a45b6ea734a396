#include "engine/core/lane_math.h"

namespace throng {

void mend_rotations_between(const LaneMask& mask, const Vec3s& from, const Vec3s& to, Quats& rotations) {
    for (int lane = 0; lane < kLaneCount; ++lane) {
        if (mask[lane]) {
            rotations.set(lane, rotation_between(from[lane], to[lane]));
        }
    }
}

}  // namespace throng
