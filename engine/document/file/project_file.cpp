#include "engine/document/project_file.h"

#include "engine/document/file/project_archive.h"
#include "engine/document/file/salvage.h"
#include "engine/import/work_on_file.h"

namespace throng {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).lexically_normal().parent_path();
}

auto read_project_with(const std::filesystem::path& path, const auto& unpack) {
    return work_on_file(path, [&] {
        return read_file(path, project_file::kMaxProjectBytes + project_file::kMaxJsonBytes)
            .and_then([&](const std::string& bytes) { return unpack(bytes, folder_of(path)); });
    });
}

}  // namespace

Result<> save_project(const Project& project, const std::filesystem::path& path) {
    return work_on_file(path, [&] {
        return project_file::pack_project(project, folder_of(path)).and_then([&](const std::string& bytes) {
            return write_file_atomically(path, bytes);
        });
    });
}

Result<Project> open_project(const std::filesystem::path& path) {
    return read_project_with(path, project_file::unpack_project);
}

Result<SalvagedProject> salvage_project(const std::filesystem::path& path) {
    return read_project_with(path, project_file::salvage);
}

}  // namespace throng
