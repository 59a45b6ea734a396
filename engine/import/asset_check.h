#pragma once

#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng {

/// Checks all that asset.h promises and that later code indexes by. An error has only a cause.
Result<> check_asset(const Asset& asset);

/// Whether every rotation is a unit quaternion, and every position finite and of a sane size.
bool is_rigid(PoseView transforms);

}  // namespace throng
