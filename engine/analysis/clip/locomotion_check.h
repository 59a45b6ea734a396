// Tells plain standing, walking and running from all other motion.
#pragma once

#include <string>

#include "engine/analysis/clip/bearing.h"

namespace throng::clips {

/// A short phrase, or nothing for locomotion. The clip's name only settles what the motion leaves in doubt.
std::string why_not_locomotion(const Bearing& bearing, const ClipMeasures& measures, const std::string& name);

}  // namespace throng::clips
