// Loads node packs, which are programs. So they come only from the installation and from the user's own
// plugin folder: nothing in a project names a file to load.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/core/result.h"

namespace throng {

/// Empty where the system names no home.
std::filesystem::path user_plugin_folder();

/// The installation's, then the user's. Each is absolute, and need not exist.
std::vector<std::filesystem::path> plugin_folders();

/// Adds the pack in one shared library to `built_in_nodes()`. It is never unloaded.
Result<> load_node_pack(const std::filesystem::path& library);

/// Loads every library in the plugin folders. A program calls it as it starts, before it has other threads.
void load_installed_packs();

/// Why any of those libraries was not loaded.
const std::vector<Error>& refused_packs();

}  // namespace throng
