// A project as the bytes of its file. `folder` is where that file lies, since sources are found from there.
#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/result.h"
#include "engine/document/file/stored.h"

namespace throng::project_file {

inline constexpr const char* kJsonEntry = "project.json";
inline constexpr std::string_view kAssetFolder = "assets/";
inline constexpr std::uint64_t kMaxJsonBytes = std::uint64_t{128} << 20;
inline constexpr std::uint64_t kMaxProjectBytes = std::uint64_t{8} << 30;

Result<std::string> pack_project(const Project& project, const std::filesystem::path& folder);
Result<Project> unpack_project(std::string_view bytes, const std::filesystem::path& folder);

std::string asset_entry(Id source);

/// What an asset counts against kMaxProjectBytes. Still tracks are small in the file, but not in memory.
std::uint64_t weight_of(const Asset& asset, std::size_t encoded_bytes);

/// A project that was moved or copied along with its sources uses those that came with it.
std::string current_path(const StoredSource& source, const std::filesystem::path& folder);

/// Its measures are yet to be checked against the asset.
Source with_asset(StoredSource stored, Asset asset);

}  // namespace throng::project_file
