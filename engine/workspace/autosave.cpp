#include "engine/workspace/autosave.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <random>
#include <sstream>

#include "engine/core/files.h"
#include "engine/core/locked_file.h"
#include "engine/document/project_file.h"

namespace throng {

/// One studio's folder, with its lock held.
class AutosaveFolder {
public:
    static constexpr std::string_view kPrefix = "studio-";

    AutosaveFolder(std::filesystem::path path, LockedFile lock)
        : path_(std::move(path)), lock_(std::move(lock)) {}

    /// Null if a running studio has it.
    static std::shared_ptr<AutosaveFolder> take(const std::filesystem::path& path) {
        LockedFile::Taken lock = LockedFile::take(path / "lock");
        return lock ? std::make_shared<AutosaveFolder>(path, std::move(*lock)) : nullptr;
    }

    static Result<std::shared_ptr<AutosaveFolder>> make(const std::filesystem::path& shared_folder) {
        std::random_device random;
        const std::filesystem::path path =
            shared_folder / fmt::format("{}{:08x}{:08x}", kPrefix, random(), random());
        std::error_code error;
        std::filesystem::create_directories(path, error);
        if (std::shared_ptr<AutosaveFolder> folder = error ? nullptr : take(path)) {
            return folder;
        }
        return fail("The folder cannot be written to.", "Free some space, or check its permissions.",
                    to_utf8(shared_folder));
    }

    std::filesystem::path copy() const { return path_ / "work.throng"; }

    Result<> write_origin(const WorkOrigin& origin) const {
        return write_file_atomically(
            origin_file(),
            fmt::format("{} {}\n{}", origin.version.bytes, origin.version.modified, to_utf8(origin.path)));
    }

    /// Work whose origin cannot be read counts as never saved.
    WorkOrigin origin() const {
        constexpr std::uintmax_t kMostBytes = 1 << 16;
        const std::string text = read_file(origin_file(), kMostBytes).value_or("");
        const std::size_t line_end = text.find('\n');
        FileVersion version;
        std::istringstream numbers(text);
        return numbers >> version.bytes >> version.modified && line_end != std::string::npos
                   ? WorkOrigin{from_utf8(text.substr(line_end + 1)), version}
                   : WorkOrigin();
    }

    void remove() {
        std::error_code ignored;
        std::filesystem::remove(copy(), ignored);
        lock_.release();
        std::filesystem::remove_all(path_, ignored);
    }

private:
    std::filesystem::path origin_file() const { return path_ / "origin.txt"; }

    std::filesystem::path path_;
    LockedFile lock_;
};

void LeftWork::discard() const {
    folder->remove();
}

std::vector<LeftWork> find_left_work(const std::filesystem::path& shared_folder) {
    std::vector<LeftWork> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(shared_folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const bool is_ours = to_utf8(entry->path().filename()).starts_with(AutosaveFolder::kPrefix);
        const std::shared_ptr<AutosaveFolder> folder =
            is_ours ? AutosaveFolder::take(entry->path()) : nullptr;
        if (folder && version_of(folder->copy()).exists()) {
            found.push_back({folder->origin(), folder->copy(), folder});
        } else if (folder) {
            folder->remove();
        }
    }
    std::sort(found.begin(), found.end(), [](const LeftWork& a, const LeftWork& b) {
        return version_of(a.copy).modified > version_of(b.copy).modified;
    });
    return found;
}

Autosave::Autosave(std::filesystem::path shared_folder) : shared_folder_(std::move(shared_folder)) {}

Autosave::~Autosave() {
    finish();
}

void Autosave::keep(Project project, WorkOrigin origin) {
    worker_.add([this, request = ++requests_, project = std::move(project),
                 origin = std::move(origin)](const Cancellation& /*cancellation*/) -> Worker::Finish {
        if (request != requests_) {
            return {};
        }
        const auto start = std::chrono::steady_clock::now();
        const Result<> written = write(project, origin);
        return [this, written, took = std::chrono::steady_clock::now() - start] {
            failure_ = written ? std::nullopt : std::optional(written.error());
            last_duration_ = std::chrono::duration_cast<std::chrono::milliseconds>(took);
        };
    });
}

Result<> Autosave::write(const Project& project, const WorkOrigin& origin) {
    // The folder may have been cleared away under a studio that has run for days.
    std::error_code ignored;
    if (!folder_ || !std::filesystem::is_directory(folder_->copy().parent_path(), ignored)) {
        const Result<std::shared_ptr<AutosaveFolder>> made = AutosaveFolder::make(shared_folder_);
        if (!made) {
            return fail(made.error());
        }
        folder_ = *made;
    }
    const Result<> noted = folder_->origin() == origin ? Result<>() : folder_->write_origin(origin);
    return noted ? save_project(project, folder_->copy()) : noted;
}

void Autosave::discard() {
    switch_to(nullptr);
}

void Autosave::take_over(const LeftWork& work) {
    switch_to(work.folder);
}

void Autosave::switch_to(std::shared_ptr<AutosaveFolder> folder) {
    ++requests_;
    worker_.add([this, folder = std::move(folder)](const Cancellation& /*cancellation*/) -> Worker::Finish {
        if (const std::shared_ptr<AutosaveFolder> old = std::exchange(folder_, folder)) {
            old->remove();
        }
        return [this] { failure_.reset(); };
    });
}

void Autosave::finish() {
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> reached = done->get_future();
    worker_.add([done](const Cancellation& /*cancellation*/) {
        done->set_value();
        return Worker::Finish();
    });
    reached.wait();
    poll();
}

}  // namespace throng
