#pragma once

#include "engine/core/hash.h"

namespace throng::opencl {

/// Changes whenever the kernels do.
Hash pose_kernels_hash();

}  // namespace throng::opencl
