#pragma once

#include <filesystem>

#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng {

inline constexpr int kProjectFormatVersion = 1;

/// Writes one self-contained file, atomically. The same project gives the same bytes.
Result<> save_project(const Project& project, const std::filesystem::path& path);

/// Reads and checks a project. No analysis is repeated.
Result<Project> open_project(const std::filesystem::path& path);

struct SalvagedProject {
    Project project;
    std::vector<std::string> lost;  ///< Whole sentences on what is gone, or may be wrong.
};

/// Reads what is left of a project that does not open. A file whose copy in the project is damaged is
/// imported again, if it is still there. It writes nothing, and fails for a newer version or where nothing
/// can be read.
Result<SalvagedProject> salvage_project(const std::filesystem::path& path);

}  // namespace throng
