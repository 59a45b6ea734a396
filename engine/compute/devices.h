#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/compute/trial.h"
#include "engine/matching/pose_search.h"

namespace throng {

struct OpenClDeviceInfo {
    std::string name;
    std::string platform;
    std::string version;
    bool is_gpu = false;
    int compute_units = 0;
    std::uint64_t memory_bytes = 0;
};

/// The usable devices, GPUs first. Empty where OpenCL is not installed.
std::vector<OpenClDeviceInfo> list_opencl_devices();

/// How a kernel spreads a batch: a work-item for each query on a CPU, a work-group for each on a GPU.
/// Either runs on any device and finds the same poses.
enum class KernelShape { for_device, cpu, gpu };

/// Opens a device of that list, and builds its program or takes it from the cache.
Result<std::shared_ptr<SearchDevice>> open_opencl_device(int index = 0,
                                                         KernelShape shape = KernelShape::for_device);

/// How long each device takes over a tick's searches of this index.
Trial try_search_devices(const std::shared_ptr<const SearchIndex>& index, const Parallel& parallel);

/// The winner of that trial, or the native device if it no longer opens.
std::shared_ptr<SearchDevice> fastest_search_device(const std::shared_ptr<const SearchIndex>& index,
                                                    const Parallel& parallel);

}  // namespace throng
