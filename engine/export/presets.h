// Export settings, as a project keeps them.
#pragma once

#include <filesystem>

#include "engine/export/export.h"

namespace throng {

/// Brought within their bounds.
ExportOptions options_of(const ExportPreset& preset);
/// Empty if it names none.
std::filesystem::path folder_of(const ExportPreset& preset, const std::filesystem::path& project_file);

/// A folder near the project's file is kept relative to it, so that the two can move together.
/// `project_file` is empty for a project that was never saved.
ExportPreset make_preset(std::string name, const ExportOptions& options, const std::filesystem::path& folder,
                         const std::filesystem::path& project_file);

/// Null if there is none.
const ExportPreset* find_preset(const Project& project, const std::string& name);
/// Replaces the one of the same name.
void store_preset(Project& project, ExportPreset preset);

}  // namespace throng
