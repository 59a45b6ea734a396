#include "engine/workspace/source_files.h"

#include <atomic>
#include <fstream>

#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/import/import.h"
#include "engine/import/work_on_file.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

/// Without the hash.
std::optional<FileStamp> quick_stamp(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t bytes = fs::file_size(path, error);
    if (error) {
        return std::nullopt;
    }
    const auto modified = fs::last_write_time(path, error).time_since_epoch();
    return FileStamp{bytes, std::chrono::duration_cast<std::chrono::nanoseconds>(modified).count()};
}

std::string hash_file(const fs::path& path) {
    Hash hash;
    std::ifstream file(path, std::ios::binary);
    std::vector<char> block(1 << 16);
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        hash.add_bytes(std::as_bytes(std::span(block).first(file.gcount())));
    }
    return hash.hex();
}

std::string warning_prefix(const Source& source) {
    return to_utf8(from_utf8(source.path).filename()) + ": ";
}

}  // namespace

std::string source_path(const fs::path& path) {
    std::error_code ignored;
    return to_utf8(fs::absolute(path, ignored).lexically_normal());
}

Result<Source> load_source(const fs::path& path, const RigCorrections& corrections,
                           const Cancellation& cancellation) {
    return work_on_file(path, [&]() -> Result<Source> {
        FileStamp stamp = quick_stamp(path).value_or(FileStamp{});
        Result<Asset> asset = import_file(path, cancellation);
        if (!asset) {
            return fail(asset.error());
        }
        stamp.hash = hash_file(path);
        auto data =
            std::make_shared<const AnalysedAsset>(analyse(std::move(*asset), corrections, cancellation));
        if (cancellation.requested()) {
            return fail(import_cancelled());
        }
        return Source{{}, source_path(path), std::move(stamp), std::move(data), corrections};
    });
}

LoadedSources load_sources(std::span<const fs::path> paths, const Project& project, const Parallel& parallel,
                           const Cancellation& cancellation, const std::function<void(int, int)>& progress) {
    FoundFiles found = find_importable_files(paths);
    const int total = static_cast<int>(found.files.size());
    std::vector<std::optional<Result<Source>>> results(total);
    std::atomic<int> done = 0;
    const auto report = [&](int count) {
        if (progress) {
            progress(count, total);
        }
    };
    report(0);
    parallel.for_each(total, 1, [&](int index) {
        if (!cancellation.requested()) {
            const std::string path = source_path(found.files[index]);
            const auto known = std::find_if(project.sources.begin(), project.sources.end(),
                                            [&](const Source& source) { return source.path == path; });
            results[index] = load_source(
                found.files[index],
                known != project.sources.end() ? known->rig_corrections : RigCorrections{}, cancellation);
            report(++done);
        }
    });
    LoadedSources loaded{.errors = std::move(found.errors)};
    for (std::optional<Result<Source>>& result : results) {
        if (result && *result) {
            loaded.sources.push_back(std::move(**result));
        } else if (result) {
            loaded.errors.push_back(result->error());
        }
    }
    return loaded;
}

std::vector<Source> correct_sources(const Project& project, Id id, const RigCorrections& corrections,
                                    const Parallel& parallel, const Cancellation& cancellation) {
    const Source* subject = find_by_id(project.sources, id);
    std::vector<Source> kin;
    for (const Source& source : project.sources) {
        const Skeleton& skeleton = source.data->asset->skeleton;
        if (subject != nullptr && same_joints(skeleton, subject->data->asset->skeleton)) {
            RigCorrections& shared = kin.emplace_back(source).rig_corrections;
            shared.roles = corrections.roles;
            if (skeleton == subject->data->asset->skeleton) {
                shared.rest_rotations = corrections.rest_rotations;
            }
        }
    }
    parallel.for_each(static_cast<int>(kin.size()), 1, [&](int index) {
        Source& source = kin[index];
        source.data = std::make_shared<const AnalysedAsset>(
            reanalyse(*source.data, source.rig_corrections, cancellation));
    });
    return kin;
}

SourceState check_source(const Source& source) {
    if (source.built_in() || !source.followed) {
        return SourceState::current;
    }
    const fs::path path = from_utf8(source.path);
    const std::optional<FileStamp> stamp = quick_stamp(path);
    if (!stamp) {
        return SourceState::missing;
    }
    const bool same = stamp->bytes == source.stamp.bytes && (stamp->modified_ns == source.stamp.modified_ns ||
                                                             hash_file(path) == source.stamp.hash);
    return same ? SourceState::current : SourceState::changed;
}

Diagnostic stale_source_problem(const Source& source, SourceState state) {
    const std::string file = to_utf8(from_utf8(source.path).filename());
    if (state == SourceState::changed) {
        return {Severity::warning,
                file + " has changed since it was imported. Re-import it; your corrections are kept.",
                source.id, Fix::reimport};
    }
    return {Severity::note,
            file + " is no longer at " + source.path +
                ". The project has its own copy; relink the file to follow its changes.",
            source.id, Fix::relink};
}

void accept_warning(Project& project, const Diagnostic& warning) {
    if (Source* source = find_by_id(project.sources, warning.subject)) {
        // Without the file's name, which a relink may change.
        const std::size_t prefix = warning_prefix(*source).size();
        source->accepted_warnings.push_back(warning.message.substr(std::min(prefix, warning.message.size())));
    }
}

std::vector<Diagnostic> source_warnings(const Project& project) {
    std::vector<Diagnostic> warnings;
    for (const Source& source : project.sources) {
        const std::string file = warning_prefix(source);
        const auto character =
            std::find_if(project.characters.begin(), project.characters.end(),
                         [&](const CharacterEntry& entry) { return entry.source == source.id; });
        const std::vector<std::string>& told = source.data->asset->warnings;
        const bool is_in_scene = source.data->is_prop() && !users_of(project.graph, source.id).empty();
        for (const std::string& warning : told) {
            // That is news only to someone who meant it as a character.
            if (is_in_scene && warning.starts_with("This mesh has no skeleton")) {
                continue;
            }
            // `normalise` has the last word, and tells of a resizing.
            const bool can_be_undone = &warning == &told.back() &&
                                       source.data->normalisation.resized_by != 1 &&
                                       character != project.characters.end();
            if (!can_be_undone || !character->keep_original_size) {
                warnings.push_back({Severity::warning, file + warning, source.id,
                                    can_be_undone ? Fix::keep_original_size : Fix::none});
            }
        }
        for (const std::string& warning : source.data->body.warnings) {
            warnings.push_back({Severity::warning, file + warning, source.id, Fix::edit_rig});
        }
    }
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        const std::vector<std::string>& accepted =
            find_by_id(project.sources, warning.subject)->accepted_warnings;
        return std::any_of(accepted.begin(), accepted.end(),
                           [&](const std::string& words) { return warning.message.ends_with(words); });
    });
    return warnings;
}

}  // namespace throng
