#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"

namespace throng {

/// Changes several files of a folder together. New contents wait in a hidden folder within it, so that
/// committing only renames. Unless that succeeds, everything is put back, and folders that it made go.
class FolderTransaction {
public:
    explicit FolderTransaction(std::filesystem::path folder);
    ~FolderTransaction();
    FolderTransaction(const FolderTransaction&) = delete;
    FolderTransaction& operator=(const FolderTransaction&) = delete;

    /// Paths are in UTF-8, within the folder.
    Result<> write(const std::string& path, std::string_view bytes);
    void remove(const std::string& path);
    /// At least one file must have been written.
    Result<> commit();

private:
    struct Change {
        std::filesystem::path path;
        std::filesystem::path draft;  ///< Empty for a removal.
    };

    Result<> make_folders(const std::filesystem::path& folder);
    Result<> rename(const std::filesystem::path& from, const std::filesystem::path& to,
                    const std::filesystem::path& blamed);

    std::filesystem::path folder_;
    std::filesystem::path staging_;
    std::vector<Change> changes_;
    std::vector<Change> renames_;  ///< Those to undo: from `draft` to `path`.
    std::vector<std::filesystem::path> made_folders_;
};

}  // namespace throng
