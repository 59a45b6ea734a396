#pragma once

#include "engine/animation/model.h"
#include "engine/animation/motion.h"
#include "engine/animation/rig.h"

namespace throng {

/// Each multiplies every length by a factor.
void resize(Rig& rig, float factor);
void resize(Model& model, float factor);
void resize(Motion& motion, float factor);

}  // namespace throng
