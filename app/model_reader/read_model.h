#pragma once

#include <filesystem>

#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng::model_reader {

/// Reads an FBX, glTF, GLB or Collada file in this process, which a bad file may crash.
Result<Asset> read_model(const std::filesystem::path& path);

}  // namespace throng::model_reader
