#include "engine/export/folder_transaction.h"

#include <random>

#include "engine/core/files.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

constexpr const char* kChooseAnotherFolder = "Choose a folder that has free space and may be written to.";

}  // namespace

FolderTransaction::FolderTransaction(fs::path folder)
    : folder_(std::move(folder)), staging_(folder_ / (".throng-" + std::to_string(std::random_device()()))) {}

FolderTransaction::~FolderTransaction() {
    std::error_code error;
    bool is_restored = true;
    for (; !renames_.empty(); renames_.pop_back()) {
        fs::rename(renames_.back().path, renames_.back().draft, error);
        is_restored = is_restored && !error;
    }
    if (is_restored) {  // Otherwise it holds the only copy of an earlier file.
        fs::remove_all(staging_, error);
    }
    for (; !made_folders_.empty(); made_folders_.pop_back()) {
        fs::remove(made_folders_.back(), error);
    }
}

Result<> FolderTransaction::write(const std::string& path, std::string_view bytes) {
    const Change change{folder_ / from_utf8(path), staging_ / std::to_string(changes_.size())};
    if (Result<> made = make_folders(staging_); !made) {
        made.error().file = to_utf8(folder_);
        return made;
    }
    if (Result<> written = write_file_atomically(change.draft, bytes); !written) {
        written.error().file = to_utf8(change.path);
        return written;
    }
    changes_.push_back(change);
    return {};
}

void FolderTransaction::remove(const std::string& path) {
    changes_.push_back({folder_ / from_utf8(path), {}});
}

Result<> FolderTransaction::commit() {
    std::error_code ignored;
    for (const Change& change : changes_) {
        Result<> done = make_folders(change.path.parent_path());
        if (done && fs::exists(fs::symlink_status(change.path, ignored))) {
            done = rename(change.path, staging_ / ("old" + std::to_string(renames_.size())), change.path);
        }
        if (done && !change.draft.empty()) {
            done = rename(change.draft, change.path, change.path);
        }
        if (!done) {
            return done;
        }
    }
    renames_.clear();
    made_folders_.clear();
    for (const Change& change : changes_) {
        if (change.draft.empty() && fs::is_empty(change.path.parent_path(), ignored)) {
            fs::remove(change.path.parent_path(), ignored);
        }
    }
    return {};
}

Result<> FolderTransaction::make_folders(const fs::path& folder) {
    std::error_code error;
    fs::path way;
    for (const fs::path& part : folder) {
        if (!fs::is_directory(way /= part, error)) {
            if (fs::create_directory(way, error); error) {
                return fail("The folder cannot be made: " + error.message() + ".", kChooseAnotherFolder,
                            to_utf8(way));
            }
            made_folders_.push_back(way);
        }
    }
    return {};
}

Result<> FolderTransaction::rename(const fs::path& from, const fs::path& to, const fs::path& blamed) {
    std::error_code error;
    if (fs::rename(from, to, error); error) {
        return fail("The file cannot be replaced: " + error.message() + ".",
                    "Close the programs that have it open, or choose another folder.", to_utf8(blamed));
    }
    renames_.push_back({to, from});
    return {};
}

}  // namespace throng
