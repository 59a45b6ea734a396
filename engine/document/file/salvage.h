#pragma once

#include <string_view>

#include "engine/document/project_file.h"

namespace throng::project_file {

/// `salvage_project` for the bytes of a file that lies in `folder`.
Result<SalvagedProject> salvage(std::string_view bytes, const std::filesystem::path& folder);

}  // namespace throng::project_file
