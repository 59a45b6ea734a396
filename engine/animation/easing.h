#pragma once

#include "engine/core/lane_math.h"

namespace throng {

/// Approaches `room` as `wanted` grows. A knee that straightens in step with the distance would snap.
template <typename Number>
THRONG_INLINE Number ease_into(const Number& wanted, const Number& room) {
    return select(room > 1e-5F, wanted * room / square_root(square(wanted) + square(room)), 0.0F);
}

}  // namespace throng
