// Noticing that another program has written a project's file.
#pragma once

#include <cstdint>
#include <filesystem>

#include "engine/core/result.h"

namespace throng {

struct Project;

/// All zero for a file that is not there.
struct FileVersion {
    std::uint64_t bytes = 0;
    std::int64_t modified = 0;  ///< In the ticks of the file system's clock.

    bool exists() const { return *this != FileVersion(); }
    bool operator==(const FileVersion&) const = default;
};

/// Take it before reading the file, so that a change during the read counts as a change.
FileVersion version_of(const std::filesystem::path& path);

/// Saves a project back to its file, and refuses if that is no longer the one that was `opened`.
Result<> save_unless_changed(const Project& project, const std::filesystem::path& path, FileVersion opened);

}  // namespace throng
