// Folders of behaviour files.
#pragma once

#include "engine/document/graphs/behaviour_file.h"

namespace throng {

/// Of any kind, that one look through a library's folder and those inside it passes.
inline constexpr int kMostLibraryFiles = 20000;

/// By its ending, or as another JSON file that names the format.
bool is_behaviour_file(const std::filesystem::path& path);

/// The behaviours in a folder by name, and then an error for each bad file. Hidden folders are left out.
std::vector<Result<BehaviourEntry>> read_behaviour_library(const std::filesystem::path& folder);

/// A name that any file system takes, with the ending.
std::string behaviour_file_name(const std::string& behaviour_name);

/// Adds the behaviour, unless the project has the very same one.
Result<AddedRoot> find_or_add_behaviour(Project& project, const BehaviourEntry& entry);

}  // namespace throng
