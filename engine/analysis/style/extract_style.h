// A style from two clips, which may differ in rig, length and tempo.
//
// Both are carried to one standard rig. Each frame of the styled clip is compared with the neutral clip's
// typical pose at the same phase of the stride, or with its mean pose where either does not stride.
#pragma once

#include <string>

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"
#include "engine/animation/style/style.h"

namespace throng {

struct StyleSample {
    std::string name;  ///< For messages: its file, or its name in the library.
    Rig rig;
    Motion motion;
};

/// Fails where a clip is not a humanoid's.
Result<Style> extract_style(const StyleSample& neutral, const StyleSample& styled);

}  // namespace throng
