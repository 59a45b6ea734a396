// Short legs play the motions fast, and long arms magnify every flick of them. A character with both gets
// motions of its own, whose upper body is smoothed over a few frames.
#pragma once

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"

namespace throng {

/// The frames over which a character needs the motions of that rig smoothed: 0 for a body like a person's.
int calming_frames(const Rig& motion_rig, const Rig& character);

/// Blurs the rotations of a humanoid's spine, and of all that it carries, with this deviation.
void calm_upper_body(Motion& motion, const Rig& rig, int frames);

}  // namespace throng
