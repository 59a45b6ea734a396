#pragma once

#include "engine/animation/model.h"

namespace throng {

/// Whether it is shaped like somewhere to walk, and not like something to hold: broad and low as land is,
/// or mostly floors and walls. Its size has no say.
bool is_shaped_like_a_place(const Model& model);

}  // namespace throng
