// The shapes of a body, about a rig's reference pose.
#pragma once

#include <vector>

#include "engine/analysis/mannequin/loft.h"
#include "engine/animation/rig.h"

namespace throng::mannequin {

/// By material.
struct Figure {
    std::vector<Loft> top;
    std::vector<Loft> legs;
    std::vector<Loft> bare;
};

Figure humanoid_figure(const Rig& rig);
Figure generic_figure(const Rig& rig);

}  // namespace throng::mannequin
