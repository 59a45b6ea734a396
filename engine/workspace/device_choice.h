#pragma once

#include <memory>

#include "engine/matching/pose_search.h"
#include "engine/runtime/bundle.h"

namespace throng {

struct DeviceChoice {
    enum class Kind { automatic, opencl, native };
    Kind kind = Kind::automatic;
    int opencl_index = 0;  ///< In `list_opencl_devices()`.
    bool operator==(const DeviceChoice&) const = default;
};

/// Fails only where OpenCL is asked for by name. The automatic choice is tried on the bundle's poses.
Result<std::shared_ptr<SearchDevice>> open_device(const DeviceChoice& choice, const Bundle& bundle,
                                                  const Parallel& parallel);

/// Tells the user that the search goes on natively, and why.
std::string native_fallback_notice(const Error& cause);

}  // namespace throng
