#pragma once

#include "engine/compute/poses/pose_orders.h"
#include "engine/crowd/cast.h"

namespace throng::opencl {

/// A body for each member. One that the kernels cannot pose has no bones, and is only skinned.
BodyTables make_body_tables(const Cast& cast);

}  // namespace throng::opencl
