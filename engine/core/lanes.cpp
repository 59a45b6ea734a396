#include "engine/core/lanes.h"

#include <atomic>

namespace throng {
namespace {

bool has_wide_lanes() {
#ifdef THRONG_WIDE_LANES
    __builtin_cpu_init();  // This runs among the static initialisers.
    return __builtin_cpu_supports("avx2") != 0;
#else
    return false;
#endif
}

std::atomic<bool> wide_lanes_in_use{has_wide_lanes()};

}  // namespace

bool uses_wide_lanes() {
    return wide_lanes_in_use.load(std::memory_order_relaxed);
}

void allow_wide_lanes(bool allowed) {
    wide_lanes_in_use = allowed && has_wide_lanes();
}

}  // namespace throng
