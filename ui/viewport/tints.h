#pragma once

#include <array>

#include "ui/viewport/body.h"
#include "ui/viewport/decals.h"

namespace throng {

/// An agent's colours for a character's `varied` materials: a top, trousers and skin.
std::array<Rgba, kTintCount> tints_of(int agent);

}  // namespace throng
