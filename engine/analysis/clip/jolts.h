// Softens the moments in which a body accelerates faster than bodies can.
#pragma once

#include "engine/analysis/clip/series.h"
#include "engine/animation/clip.h"
#include "engine/animation/rig.h"

namespace throng::clips {

/// For poses at the tick rate. Only the limb and the few frames concerned are changed. Returns which frames.
Flags soften_jolts(const Rig& rig, Clip& poses);

}  // namespace throng::clips
