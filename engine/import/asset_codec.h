// An asset as bytes: the model reader's answer, and the entries of a project file.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng {

/// Exact, and the same bytes for the same asset. A track that never changes is stored once.
std::string encode_asset(const Asset& asset);

/// Safe on any bytes, and what it returns has passed `check_asset`. An error has only a cause.
Result<Asset> decode_asset(std::string_view bytes);

}  // namespace throng
