#pragma once

#include <memory>

#include "engine/compute/opencl.h"
#include "engine/core/hash.h"

namespace throng::opencl {

Result<std::shared_ptr<SearchDevice>> open_search_device(const Device& device, KernelShape shape);

/// Changes whenever the kernels do.
Hash search_kernels_hash();

}  // namespace throng::opencl
