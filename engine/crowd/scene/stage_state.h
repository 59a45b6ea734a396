// All of a scene that moves.
#pragma once

#include <vector>

#include "engine/crowd/scene/scene.h"

namespace throng {

struct StageState {
    std::vector<PropPlace> props;  ///< Where each of the scene's is now. Physics moves those with a mass.
};

}  // namespace throng
