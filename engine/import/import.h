#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "engine/core/cancellation.h"
#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng {

/// The endings that can be imported, in lower case with their dots.
std::span<const std::string_view> importable_extensions();

struct FoundFiles {
    std::vector<std::filesystem::path> files;  ///< Each once; a folder's are sorted by name.
    std::vector<Error> errors;                 ///< Missing paths, and folders with nothing to import.
};

/// Files as they are, and the importable files below folders.
FoundFiles find_importable_files(std::span<const std::filesystem::path> paths);

/// Reads one file. Safe to call from several threads.
Result<Asset> import_file(const std::filesystem::path& path, const Cancellation& cancellation = {});

/// The name that a file's asset gets.
std::string asset_name(const std::filesystem::path& path);

/// What import_file gives when it is cancelled.
Error import_cancelled();

}  // namespace throng
