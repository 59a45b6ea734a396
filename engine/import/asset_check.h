#pragma once

#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng {

/// Checks all that asset.h promises and that later code indexes by. An error has only a cause.
Result<> check_asset(const Asset& asset);

}  // namespace throng
