#include "engine/workspace/relink.h"

#include <set>

#include "engine/core/files.h"
#include "engine/import/import.h"
#include "engine/import/text.h"
#include "engine/workspace/source_files.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

struct OfferedFile {
    std::string path;
    std::uintmax_t bytes = 0;
};

bool file_is_gone(const Source& source) {
    std::error_code ignored;
    return !source.built_in() && !fs::is_regular_file(from_utf8(source.path), ignored);
}

/// From the file's name up through its folders, in any case. The project may come from another system.
std::vector<std::string> names_upwards(const std::string& path) {
    std::vector<std::string> names(1);
    for (const char letter : ascii_lower(path)) {
        if (letter == '/' || letter == '\\') {
            names.emplace_back();
        } else {
            names.back() += letter;
        }
    }
    return {names.rbegin(), names.rend()};
}

bool has_contents_of(const Source& source, const OfferedFile& file) {
    // With no time in the stamp, the hash decides.
    const Source trial{.path = file.path, .stamp = {source.stamp.bytes, 0, source.stamp.hash}};
    return file.bytes == source.stamp.bytes && check_source(trial) == SourceState::current;
}

/// Null if there is none. With `same`, by its contents; otherwise by its name.
const OfferedFile* best_file(const Source& source, std::span<const OfferedFile> files,
                             const std::set<std::string>& taken, bool same) {
    const std::vector<std::string> wanted = names_upwards(source.path);
    const OfferedFile* best = nullptr;
    std::ptrdiff_t most_alike = same ? -1 : 0;
    for (const OfferedFile& file : files) {
        if (taken.contains(file.path) || (same && file.bytes != source.stamp.bytes)) {
            continue;
        }
        const std::vector<std::string> names = names_upwards(file.path);
        const std::ptrdiff_t alike =
            std::mismatch(names.begin(), names.end(), wanted.begin(), wanted.end()).first - names.begin();
        if (alike > most_alike && (!same || has_contents_of(source, file))) {
            most_alike = alike;
            best = &file;
        }
    }
    return best;
}

}  // namespace

std::vector<Id> missing_sources(const Project& project) {
    std::vector<Id> missing;
    for (const Source& source : project.sources) {
        if (source.followed && file_is_gone(source)) {
            missing.push_back(source.id);
        }
    }
    return missing;
}

std::vector<FoundSource> find_sources(const Project& project, const fs::path& folder,
                                      const Cancellation& cancellation) {
    std::vector<OfferedFile> files;
    for (const fs::path& file : find_importable_files(std::span(&folder, 1)).files) {
        std::error_code ignored;
        files.push_back({source_path(file), fs::file_size(file, ignored)});
    }
    std::set<std::string> taken;
    std::vector<const Source*> sought;
    for (const Source& source : project.sources) {
        if (file_is_gone(source)) {
            sought.push_back(&source);
        } else {
            taken.insert(source.path);
        }
    }
    std::vector<FoundSource> found;
    for (const bool same : {true, false}) {
        std::erase_if(sought, [&](const Source* source) {
            const OfferedFile* file =
                cancellation.requested() ? nullptr : best_file(*source, files, taken, same);
            if (file != nullptr) {
                found.push_back({source->id, file->path, !same});
                taken.insert(file->path);
            }
            return file != nullptr;
        });
    }
    return found;
}

void relink(Project& project, std::span<const FoundSource> found) {
    for (const FoundSource& file : found) {
        if (Source* source = find_by_id(project.sources, file.source)) {
            source->path = file.path;
            source->followed = true;
        }
    }
}

void stop_following(Project& project, std::span<const Id> sources) {
    for (const Id id : sources) {
        if (Source* source = find_by_id(project.sources, id)) {
            source->followed = false;
        }
    }
}

}  // namespace throng
