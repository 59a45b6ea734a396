#include "engine/import/import.h"

#include <algorithm>
#include <array>
#include <set>

#include "engine/core/files.h"
#include "engine/import/bvh/bvh_reader.h"
#include "engine/import/import_limits.h"
#include "engine/import/model_process.h"
#include "engine/import/text.h"
#include "engine/import/work_on_file.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> kExtensions{".bvh", ".fbx", ".gltf", ".glb", ".dae"};
constexpr const char* kFormats = "BVH, FBX, glTF, GLB or Collada";

std::string extension_of(const fs::path& path) {
    return ascii_lower(to_utf8(path.extension()));
}

bool is_importable(const fs::path& path) {
    return std::find(kExtensions.begin(), kExtensions.end(), extension_of(path)) != kExtensions.end();
}

/// Such as version control's folders, and what macOS adds to archives.
bool is_hidden(const fs::path& path) {
    const std::string name = to_utf8(path.filename());
    return name.starts_with('.') || name == "__MACOSX";
}

std::vector<fs::path> files_below(const fs::path& folder, std::vector<Error>& errors) {
    std::vector<fs::path> files;
    std::error_code error;
    std::error_code ignored;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (is_hidden(entry->path())) {
            entry.disable_recursion_pending();
        } else if (is_importable(entry->path()) && !entry->is_directory(ignored)) {
            files.push_back(entry->path());
        }
    }
    if (error) {
        errors.push_back({"The folder cannot be read: " + error.message() + ".",
                          "Check that you have permission to read it.", to_utf8(folder)});
    } else if (files.empty()) {
        errors.push_back({"There is nothing to import in this folder.",
                          std::string("Choose a folder with ") + kFormats + " files.", to_utf8(folder)});
    }
    std::sort(files.begin(), files.end());
    return files;
}

Result<Asset> read_asset(const fs::path& path, const Cancellation& cancellation) {
    std::error_code ignored;
    if (!is_importable(path) && fs::is_regular_file(path, ignored)) {
        return fail("This kind of file cannot be imported.", std::string("Export it as ") + kFormats + ".");
    }
    Result<std::string> bytes = read_file(path, kMaxImportBytes);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (bytes->empty()) {
        return fail("The file is empty.", "Copy or export it again.");
    }
    if (bytes->starts_with("version https://git-lfs")) {
        return fail("This is a Git LFS pointer and not the file itself.",
                    "Run \"git lfs pull\" in its folder.");
    }
    if (extension_of(path) == ".bvh") {
        return read_bvh(std::move(*bytes), asset_name(path), cancellation);
    }
    const ModelReader reader = model_reader_for(bytes->size());
    std::string().swap(*bytes);
    return read_model_in_child(path, reader, cancellation);
}

}  // namespace

std::span<const std::string_view> importable_extensions() {
    return kExtensions;
}

FoundFiles find_importable_files(std::span<const fs::path> paths) {
    FoundFiles found;
    std::set<fs::path> seen;
    std::error_code error;
    const auto add = [&](const fs::path& file) {
        const fs::path real = fs::weakly_canonical(file, error);
        if (seen.insert(error ? file : real).second) {
            found.files.push_back(file);
        }
    };
    for (const fs::path& path : paths) {
        if (fs::is_directory(path, error)) {
            for (const fs::path& file : files_below(path, found.errors)) {
                add(file);
            }
        } else if (fs::exists(path, error)) {
            add(path);
        } else {
            found.errors.push_back({"There is no such file or folder.", "Check the name.", to_utf8(path)});
        }
    }
    return found;
}

Result<Asset> import_file(const fs::path& path, const Cancellation& cancellation) {
    return work_on_file(path, [&]() -> Result<Asset> {
        return cancellation.requested() ? fail(import_cancelled()) : read_asset(path, cancellation);
    });
}

std::string asset_name(const fs::path& path) {
    return printable(to_utf8(path.stem()));
}

Error import_cancelled() {
    return {"The import was cancelled.", "Import the file again if you want it."};
}

}  // namespace throng
