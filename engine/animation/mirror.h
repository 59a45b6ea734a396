#pragma once

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"

namespace throng {

/// Reflections in the plane between a character's left and right.
constexpr Vec3 mirrored(Vec3 v) {
    return {-v.x, v.y, v.z};
}
constexpr Quat mirrored(Quat q) {
    return {q.x, -q.y, -q.z, q.w};
}

/// The motion with left and right exchanged: poses, root track, contacts and phase.
Motion mirror_motion(const Motion& motion, const Rig& rig);

}  // namespace throng
