#pragma once

#include "engine/core/math.h"

namespace throng::mannequin {

/// The cubic from one value to another, with the given slopes at its ends.
template <typename Value>
Value hermite(Value from, Value from_slope, Value to, Value to_slope, float share) {
    return mix(from, to, smoothstep(0, 1, share)) + from_slope * (share * square(1 - share)) -
           to_slope * (square(share) * (1 - share));
}

}  // namespace throng::mannequin
