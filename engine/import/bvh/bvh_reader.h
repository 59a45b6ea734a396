#pragma once

#include <string>

#include "engine/core/cancellation.h"
#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng {

/// Reads a BVH file's bytes into an asset and a clip called `name`. An error has its line but no file.
///
/// The rest pose has the OFFSETs and no rotations. Position channels replace a joint's OFFSET, unless
/// they are filled with zeros.
Result<Asset> read_bvh(std::string bytes, const std::string& name, const Cancellation& cancellation = {});

}  // namespace throng
