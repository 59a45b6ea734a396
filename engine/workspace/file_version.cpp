#include "engine/workspace/file_version.h"

#include "engine/core/files.h"
#include "engine/document/project_file.h"

namespace throng {

FileVersion version_of(const std::filesystem::path& path) {
    std::error_code no_size;
    std::error_code no_time;
    const std::uintmax_t bytes = std::filesystem::file_size(path, no_size);
    const auto modified = std::filesystem::last_write_time(path, no_time).time_since_epoch();
    return no_size || no_time ? FileVersion()
                              : FileVersion{bytes, static_cast<std::int64_t>(modified.count())};
}

Result<> save_unless_changed(const Project& project, const std::filesystem::path& path, FileVersion opened) {
    if (version_of(path) != opened) {
        return fail("Another program changed the project after it was read, so it was not saved over.",
                    "Run the command again.", to_utf8(path));
    }
    return save_project(project, path);
}

}  // namespace throng
