// Copies of unsaved work, which outlive a crash. Each studio has a folder of its own below a shared one, and
// holds a lock in it for as long as it runs: a copy whose lock can be taken has lost its studio.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "engine/document/project.h"
#include "engine/workspace/file_version.h"
#include "engine/workspace/worker.h"

namespace throng {

class AutosaveFolder;

/// Where a project came from.
struct WorkOrigin {
    std::filesystem::path path;  ///< Empty for one that was never saved.
    FileVersion version;
    bool operator==(const WorkOrigin&) const = default;
};

/// Unsaved work that a studio left. While this exists, no other studio finds it.
struct LeftWork {
    WorkOrigin origin;
    std::filesystem::path copy;  ///< A project file.
    std::shared_ptr<AutosaveFolder> folder;

    /// For good.
    void discard() const;
};

/// The latest first. Folders that hold no work are removed.
std::vector<LeftWork> find_left_work(const std::filesystem::path& shared_folder);

/// Keeps one studio's copy, on a thread of its own. Use it from one thread, and call `poll` now and then.
class Autosave {
public:
    /// Nothing is made there until there is work to keep.
    explicit Autosave(std::filesystem::path shared_folder);
    /// Finishes what was asked. A copy that was not discarded stays, to be found.
    ~Autosave();

    void keep(Project project, WorkOrigin origin);
    void discard();
    /// Discards its own copy and goes on with that one, so that recovered work is never without a copy.
    void take_over(const LeftWork& work);

    void poll() { worker_.poll(); }
    /// Returns when all that was asked is done.
    void finish();
    /// Why the last copy could not be made.
    const std::optional<Error>& failure() const { return failure_; }
    /// How long it took.
    std::chrono::milliseconds last_duration() const { return last_duration_; }

private:
    Result<> write(const Project& project, const WorkOrigin& origin);
    void switch_to(std::shared_ptr<AutosaveFolder> folder);

    std::filesystem::path shared_folder_;
    std::shared_ptr<AutosaveFolder> folder_;  ///< The worker's alone.
    std::optional<Error> failure_;
    std::chrono::milliseconds last_duration_{};
    std::atomic<std::uint64_t> requests_{0};  ///< A copy that a later request has overtaken is skipped.
    Worker worker_;
};

}  // namespace throng
