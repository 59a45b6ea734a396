#pragma once

#include <memory>

#include "engine/matching/pose_search.h"
#include "engine/runtime/bundle.h"

namespace throng {

class PoseDevice;

/// For one stage: the search, or the drawn poses.
struct DeviceChoice {
    enum class Kind { automatic, opencl, native };
    Kind kind = Kind::automatic;
    int opencl_index = 0;  ///< In `list_opencl_devices()`.
    bool operator==(const DeviceChoice&) const = default;
};

/// On which the search is tried; null for a bundle that has no motion matching.
std::shared_ptr<const SearchIndex> first_search_index(const Bundle& bundle);

// These fail only where OpenCL is asked for by name. The automatic choice is tried on the bundle.

Result<std::shared_ptr<SearchDevice>> choose_search_device(const DeviceChoice& choice, const Bundle& bundle,
                                                           const Parallel& parallel);
/// Null for the native path.
Result<std::shared_ptr<PoseDevice>> choose_pose_device(const DeviceChoice& choice, const Bundle& bundle,
                                                       const Parallel& parallel);

// These tell the user that a stage goes on natively, and why.

std::string native_search_notice(const Error& cause);
std::string native_poses_notice(const Error& cause);

}  // namespace throng
