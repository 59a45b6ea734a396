#include "engine/document/project_file.h"

#include <fmt/core.h>

#include "engine/core/files.h"
#include "engine/document/file/project_check.h"
#include "engine/document/file/project_json.h"
#include "engine/document/file/zip_archive.h"
#include "engine/import/asset_check.h"
#include "engine/import/asset_codec.h"
#include "engine/import/import_limits.h"

namespace throng {
namespace project_file {
namespace {

namespace fs = std::filesystem;

constexpr const char* kJsonEntry = "project.json";
constexpr std::uint64_t kMaxJsonBytes = std::uint64_t{128} << 20;
constexpr std::uint64_t kMaxProjectBytes = std::uint64_t{8} << 30;

std::string asset_entry(const Source& source) {
    return fmt::format("assets/{}.bin", source.id.value);
}

/// What an asset counts against kMaxProjectBytes. Still tracks are small in the file, but not in memory.
std::uint64_t weight_of(const Asset& asset, std::size_t encoded_bytes) {
    std::uint64_t key_bytes = 0;
    for (const Clip& clip : asset.clips) {
        key_bytes += clip.keys.size() * sizeof(Transform);
    }
    return std::max<std::uint64_t>(key_bytes, encoded_bytes);
}

tl::unexpected<Error> too_large() {
    return fail(fmt::format("The project is larger than the limit of {} GiB of data or {} MiB of JSON.",
                            kMaxProjectBytes >> 30, kMaxJsonBytes >> 20),
                "Share its clips among several projects.");
}

fs::path folder_of(const fs::path& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored).lexically_normal().parent_path();
}

std::string relative_path(const Source& source, const fs::path& folder) {
    const std::u8string text = from_utf8(source.path).lexically_relative(folder).generic_u8string();
    return {text.begin(), text.end()};
}

/// A project that was moved or copied along with its sources uses those that came with it.
std::string current_path(const StoredSource& source, const fs::path& folder) {
    const fs::path nearby = (folder / from_utf8(source.relative_path)).lexically_normal();
    std::error_code ignored;
    const bool moved = !source.built_in() && fs::is_regular_file(nearby, ignored) &&
                       !fs::equivalent(nearby, from_utf8(source.path), ignored);
    return moved ? to_utf8(nearby) : source.path;
}

/// A file that could not be opened again must not replace one that can.
Result<> check_before_saving(const Project& project) {
    Result<> sound = check_project(project);
    for (const Source& source : project.sources) {
        sound = sound ? check_asset(*source.data->asset) : sound;
    }
    if (!sound) {
        sound.error().remedy =
            "Nothing was written. Undo the last change or remove that item, and save again.";
    }
    return sound;
}

Result<> save(const Project& project, const fs::path& path) {
    if (Result<> sound = check_before_saving(project); !sound) {
        return sound;
    }
    StoredProject stored{project, {}};
    std::vector<ZipEntry> entries{{kJsonEntry, {}, true}};
    std::uint64_t weight = 0;
    for (const Source& source : project.sources) {
        stored.stored_sources.push_back({source, relative_path(source, folder_of(path)), *source.data});
        // Floats hardly compress, and trying would take most of the time.
        entries.push_back({asset_entry(source), encode_asset(*source.data->asset), false});
        weight += weight_of(*source.data->asset, entries.back().bytes.size());
    }
    entries.front().bytes = write_json(stored);
    if (weight > kMaxProjectBytes || entries.front().bytes.size() > kMaxJsonBytes) {
        return too_large();
    }
    return write_zip(entries).and_then(
        [&](const std::string& bytes) { return write_file_atomically(path, bytes); });
}

Result<Project> attach_assets(StoredProject stored, const ZipReader& archive, const fs::path& folder) {
    Project project = static_cast<const Project&>(stored);
    std::uint64_t weight = 0;
    for (StoredSource& entry : stored.stored_sources) {
        const Result<std::string> bytes = archive.read(asset_entry(entry), kMaxProjectBytes - weight);
        Result<Asset> asset = bytes.and_then(decode_asset);
        if (!asset) {
            return damaged(asset.error().cause);
        }
        weight += weight_of(*asset, bytes->size());
        if (weight > kMaxProjectBytes) {
            return too_large();
        }
        entry.measured.body.rig.skeleton = asset->skeleton;
        entry.measured.asset = std::make_shared<const Asset>(std::move(*asset));
        entry.data = std::make_shared<const AnalysedAsset>(std::move(entry.measured));
        entry.path = current_path(entry, folder);
        project.sources.push_back(static_cast<const Source&>(entry));
    }
    return check_project(project).map([&project] { return std::move(project); });
}

Result<Project> open(const fs::path& path) {
    const Result<std::string> bytes = read_file(path, kMaxProjectBytes + kMaxJsonBytes);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (!bytes->starts_with("PK")) {
        return fail(bytes->empty() ? "The file is empty." : "This is not a Throng project.",
                    "Choose a .throng file. Clips and characters are imported into a project instead.");
    }
    const ZipReader archive(*bytes);
    if (!archive.is_open()) {
        return damaged("The file is cut short or garbled.");
    }
    Result<std::string> text = archive.read(kJsonEntry, kMaxJsonBytes);
    if (!text) {
        return damaged(text.error().cause);
    }
    Result<StoredProject> stored = read_json(std::move(*text));
    if (!stored) {
        return fail(stored.error());
    }
    return attach_assets(std::move(*stored), archive, folder_of(path));
}

template <typename T>
Result<T> naming(const fs::path& path, Result<T> result) {
    if (!result) {
        result.error().file = to_utf8(path);
    }
    return result;
}

}  // namespace
}  // namespace project_file

Result<> save_project(const Project& project, const std::filesystem::path& path) {
    return project_file::naming(path, project_file::save(project, path));
}

Result<Project> open_project(const std::filesystem::path& path) {
    return project_file::naming(path, project_file::open(path));
}

}  // namespace throng
