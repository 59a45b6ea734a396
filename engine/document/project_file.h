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

}  // namespace throng
