#pragma once

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"

namespace throng {

/// The motion with left and right exchanged: poses, root track, contacts and phase.
Motion mirror_motion(const Motion& motion, const Rig& rig);

}  // namespace throng
