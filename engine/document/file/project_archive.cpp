#include "engine/document/file/project_archive.h"

#include <fmt/core.h>

#include "engine/core/files.h"
#include "engine/document/file/json_input.h"
#include "engine/document/file/project_check.h"
#include "engine/document/file/project_json.h"
#include "engine/document/file/zip_archive.h"
#include "engine/import/asset_check.h"
#include "engine/import/asset_codec.h"

namespace throng::project_file {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> too_large() {
    return fail(fmt::format("The project is larger than the limit of {} GiB of data, or of {} MiB or {} "
                            "million values of JSON.",
                            kMaxProjectBytes >> 30, kMaxJsonBytes >> 20, kMaxJsonValues / 1'000'000),
                "Share its clips among several projects.");
}

std::string relative_path(const Source& source, const fs::path& folder) {
    const std::u8string text = from_utf8(source.path).lexically_relative(folder).generic_u8string();
    return {text.begin(), text.end()};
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

Result<Project> attach_assets(StoredProject stored, const ZipReader& archive, const fs::path& folder) {
    Project project = static_cast<const Project&>(stored);
    std::uint64_t weight = 0;
    for (StoredSource& entry : stored.stored_sources) {
        const Result<std::string> bytes = archive.read(asset_entry(entry.id), kMaxProjectBytes - weight);
        Result<Asset> asset = bytes.and_then(decode_asset);
        if (!asset) {
            return damaged(asset.error().cause);
        }
        weight += weight_of(*asset, bytes->size());
        if (weight > kMaxProjectBytes) {
            return too_large();
        }
        entry.path = current_path(entry, folder);
        project.sources.push_back(with_asset(std::move(entry), std::move(*asset)));
    }
    return check_project(project).map([&project] { return std::move(project); });
}

}  // namespace

std::string asset_entry(Id source) {
    return fmt::format("{}{}.bin", kAssetFolder, source.value);
}

std::uint64_t weight_of(const Asset& asset, std::size_t encoded_bytes) {
    std::uint64_t key_bytes = 0;
    for (const Clip& clip : asset.clips) {
        key_bytes += clip.keys.size() * sizeof(Transform);
    }
    return std::max<std::uint64_t>(key_bytes, encoded_bytes);
}

std::string current_path(const StoredSource& source, const fs::path& folder) {
    const fs::path nearby = (folder / from_utf8(source.relative_path)).lexically_normal();
    std::error_code ignored;
    const bool moved = !source.built_in() && fs::is_regular_file(nearby, ignored) &&
                       !fs::equivalent(nearby, from_utf8(source.path), ignored);
    return moved ? to_utf8(nearby) : source.path;
}

Source with_asset(StoredSource stored, Asset asset) {
    stored.measured.body.rig.skeleton = asset.skeleton;
    stored.measured.asset = std::make_shared<const Asset>(std::move(asset));
    stored.data = std::make_shared<const AnalysedAsset>(std::move(stored.measured));
    return std::move(static_cast<Source&>(stored));
}

Result<std::string> pack_project(const Project& project, const fs::path& folder) {
    if (const Result<> sound = check_before_saving(project); !sound) {
        return fail(sound.error());
    }
    StoredProject stored{project, {}};
    std::vector<ZipEntry> entries{{kJsonEntry, {}, true}};
    std::uint64_t weight = 0;
    for (const Source& source : project.sources) {
        stored.stored_sources.push_back({source, relative_path(source, folder), *source.data});
        // Floats hardly compress, and trying would take most of the time.
        entries.push_back({asset_entry(source.id), encode_asset(*source.data->asset), false});
        weight += weight_of(*source.data->asset, entries.back().bytes.size());
    }
    const std::string& json = entries.front().bytes = write_json(stored);
    if (weight > kMaxProjectBytes || json.size() > kMaxJsonBytes || has_too_many_values(json)) {
        return too_large();
    }
    return write_zip(entries);
}

Result<Project> unpack_project(std::string_view bytes, const fs::path& folder) {
    if (!bytes.starts_with("PK")) {
        return fail(bytes.empty() ? "The file is empty." : "This is not a Throng project.",
                    "Choose a .throng file. Clips and characters are imported into a project instead.");
    }
    const ZipReader archive(bytes);
    if (!archive.is_open()) {
        return damaged("The file is cut short or garbled.");
    }
    if (archive.unpacks_to_more_than(kMaxProjectBytes + kMaxJsonBytes)) {
        return too_large();
    }
    Result<std::string> text = archive.read(kJsonEntry, kMaxJsonBytes);
    if (!text) {
        return damaged(text.error().cause);
    }
    Result<StoredProject> stored = read_json(std::move(*text));
    if (!stored) {
        return fail(stored.error());
    }
    return attach_assets(std::move(*stored), archive, folder);
}

}  // namespace throng::project_file
