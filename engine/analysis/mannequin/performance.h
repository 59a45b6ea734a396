// The last stage of a generated clip: the pelvis is set as high as the legs allow, and they join it to
// the feet.
#pragma once

#include "engine/analysis/mannequin/gait.h"
#include "engine/analysis/mannequin/mannequin.h"

namespace throng::mannequin {

/// A stretch of a manoeuvre on `mannequin_rig()`, starting at the origin. The clip has no name.
GeneratedClip perform(const Manoeuvre& manoeuvre, Interval time, float fps);

}  // namespace throng::mannequin
