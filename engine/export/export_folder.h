// Puts an export into a folder, all of it or none of it.
//
// The folder keeps a record of what exports wrote there, so that a later one can tell its own files from
// the user's and from those that were edited since.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/export/export.h"

namespace throng {

inline constexpr const char* kExportRecord = ".throng-export.json";

/// What becomes of a file in the way that no export wrote, or that was edited since.
enum class OnConflict { refuse, keep, replace };

struct ExportConflict {
    std::string path;     ///< As in ExportFile.
    bool edited = false;  ///< An export wrote it; otherwise it is somebody else's.
};

struct FolderChanges {
    std::vector<std::string> written;  ///< Files that would not change are not touched.
    std::vector<std::string> removed;  ///< Of an earlier export of this kind.
    std::vector<std::string> kept;     ///< The user's, which were to be replaced or removed.
};

std::vector<ExportConflict> find_export_conflicts(const Export& made, const std::filesystem::path& folder);

/// Makes the folder if need be. After a failure or a cancellation, its files are as they were.
Result<FolderChanges> write_export(const Export& made, const std::filesystem::path& folder,
                                   OnConflict on_conflict = OnConflict::refuse,
                                   const Cancellation& cancellation = {});

}  // namespace throng
