// Choosing a device for a stage of the tick, by timing each on a little of that stage's work.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/core/hash.h"

namespace throng {

/// Stands for the processor's own path where an index of `list_opencl_devices()` is expected.
inline constexpr int kNativeDevice = -1;

struct Trial {
    double native_seconds = 0;
    /// For each OpenCL device. Infinite for one that failed, or gave other results than the native path.
    std::vector<double> opencl_seconds;
    bool cached = false;

    /// The native path needs no driver and no threads of its own, so it keeps a near tie.
    int winner() const;
};

/// Seconds that a device takes; infinite if its results are wrong, and nothing if it fails.
using TimeDevice = std::function<std::optional<double>(int device)>;

/// Times the native path and then each OpenCL device, unless the user's cache has the outcome for this
/// work on these devices. With no OpenCL device nothing is timed.
Trial hold_trial(Hash work, const TimeDevice& time_device);

}  // namespace throng
