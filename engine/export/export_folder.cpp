#include "engine/export/export_folder.h"

#include <nlohmann/json.hpp>

#include <map>

#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/export/folder_transaction.h"
#include "engine/import/text.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestRecord = 16 << 20;
constexpr std::uintmax_t kLargestExportFile = std::uintmax_t{4} << 30;
constexpr const char* kRecordFormat = "throng-export";

struct RecordedFile {
    std::string hash;
    std::string kind;
};

using ExportRecord = std::map<std::string, RecordedFile>;

std::string hash_of_bytes(std::string_view bytes) {
    return Hash().add_text(bytes).hex();
}

/// Empty for anything but an ordinary file. A link is never ours, whatever it leads to.
std::string hash_on_disk(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(fs::symlink_status(path, ignored))) {
        return {};
    }
    return read_file(path, kLargestExportFile).map(hash_of_bytes).value_or("");
}

bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool stays_inside(const std::string& path) {
    const fs::path parts = from_utf8(path);
    return !path.empty() && path == printable(path) && path.find_first_of("\\:") == std::string::npos &&
           !parts.has_root_path() && std::none_of(parts.begin(), parts.end(), [](const fs::path& part) {
               return part == ".." || part == "." || part.empty();
           });
}

/// Whether a folder on the way to a file is a link, and so may lead out of the export's folder.
bool lies_behind_link(const fs::path& folder, const std::string& path) {
    std::error_code ignored;
    fs::path way = folder;
    for (const fs::path& part : from_utf8(path).parent_path()) {
        if (fs::is_symlink(way /= part, ignored)) {
            return true;
        }
    }
    return false;
}

/// A record that cannot be read vouches for no file.
ExportRecord read_record(const fs::path& folder) {
    const std::string text = read_file(folder / kExportRecord, kLargestRecord).value_or("");
    const auto json = nlohmann::json::parse(is_json_too_deep(text) ? "" : text, nullptr, false);
    ExportRecord record;
    if (!json.is_object() || !json.contains("files") || !json["files"].is_object()) {
        return record;
    }
    for (const auto& [path, file] : json["files"].items()) {
        const auto has_text = [&entry = file](const char* key) {
            return entry.contains(key) && entry[key].is_string() && !entry[key].get<std::string>().empty();
        };
        if (stays_inside(path) && !lies_behind_link(folder, path) && has_text("hash") && has_text("kind")) {
            record[path] = {file["hash"], file["kind"]};
        }
    }
    return record;
}

std::string record_text(const ExportRecord& record) {
    nlohmann::ordered_json json{{"format", kRecordFormat}, {"version", 1}};
    for (const auto& [path, file] : record) {
        json["files"][path] = {{"hash", file.hash}, {"kind", file.kind}};
    }
    return json.dump(1) + '\n';
}

struct FolderPlan {
    std::vector<const ExportFile*> writes;
    std::vector<ExportConflict> conflicts;
    FolderChanges changes;
    ExportRecord record;
};

void plan_file(const ExportFile& file, const std::string& kind, const fs::path& folder,
               OnConflict on_conflict, FolderPlan& plan) {
    const fs::path path = folder / from_utf8(file.path);
    const std::string wanted = hash_of_bytes(file.bytes);
    if (const std::string found = hash_on_disk(path); found != wanted) {
        const auto known = plan.record.find(file.path);
        const bool is_recorded = known != plan.record.end();
        if (is_taken(path) && !(is_recorded && known->second.hash == found)) {
            if (file.is_seed && is_recorded) {
                return;
            }
            plan.conflicts.push_back({file.path, is_recorded});
            if (on_conflict != OnConflict::replace) {
                plan.changes.kept.push_back(file.path);
                return;
            }
        }
        plan.writes.push_back(&file);
        plan.changes.written.push_back(file.path);
    }
    plan.record[file.path] = {wanted, kind};
}

FolderPlan plan_export(const Export& made, const fs::path& folder, OnConflict on_conflict) {
    FolderPlan plan{.record = read_record(folder)};
    ExportRecord stale = plan.record;
    for (const ExportFile& file : made.files) {
        plan_file(file, made.kind, folder, on_conflict, plan);
        stale.erase(file.path);
    }
    for (const auto& [path, file] : stale) {
        if (file.kind == made.kind) {
            plan.record.erase(path);
            if (const fs::path whole = folder / from_utf8(path); is_taken(whole)) {
                (hash_on_disk(whole) == file.hash ? plan.changes.removed : plan.changes.kept).push_back(path);
            }
        }
    }
    return plan;
}

Error conflict_error(const std::vector<ExportConflict>& conflicts, const fs::path& folder) {
    constexpr std::size_t kMostNamed = 8;
    std::string cause;
    for (const ExportConflict& conflict :
         std::span(conflicts).first(std::min(conflicts.size(), kMostNamed))) {
        cause += '"' + conflict.path +
                 (conflict.edited ? "\" was edited since it was exported. "
                                  : "\" is in the way, and no export wrote it. ");
    }
    if (conflicts.size() > kMostNamed) {
        cause += "So it is with " + std::to_string(conflicts.size() - kMostNamed) + " more files. ";
    }
    return {cause + "Nothing was written.",
            "Choose another folder, or export with --force to replace them or --keep-edits to keep them.",
            to_utf8(folder)};
}

Result<> check_places(const Export& made, const fs::path& folder) {
    std::error_code ignored;
    for (const ExportFile& file : made.files) {
        if (!stays_inside(file.path) || lies_behind_link(folder, file.path)) {
            return fail("\"" + printable(file.path) + "\" would lie outside the folder, or behind a link.",
                        "Remove the link, or choose another folder.", to_utf8(folder));
        }
        if (fs::is_directory(fs::symlink_status(folder / from_utf8(file.path), ignored))) {
            return fail("A folder is in the way of the file \"" + file.path + "\".",
                        "Move it away, or choose another folder.", to_utf8(folder));
        }
    }
    return {};
}

}  // namespace

std::vector<ExportConflict> find_export_conflicts(const Export& made, const fs::path& folder) {
    return plan_export(made, folder, OnConflict::refuse).conflicts;
}

Result<FolderChanges> write_export(const Export& made, const fs::path& folder, OnConflict on_conflict,
                                   const Cancellation& cancellation) {
    if (const Result<> checked = check_places(made, folder); !checked) {
        return fail(checked.error());
    }
    const FolderPlan plan = plan_export(made, folder, on_conflict);
    if (on_conflict == OnConflict::refuse && !plan.conflicts.empty()) {
        return fail(conflict_error(plan.conflicts, folder));
    }
    FolderTransaction transaction(folder);
    for (const std::string& path : plan.changes.removed) {
        transaction.remove(path);
    }
    for (const ExportFile* file : plan.writes) {
        if (const Result<> staged = transaction.write(file->path, file->bytes); !staged) {
            return fail(staged.error());
        }
        if (cancellation.requested()) {
            return fail("The export was cancelled.", "Nothing was written.");
        }
    }
    return transaction.write(kExportRecord, record_text(plan.record))
        .and_then([&] { return transaction.commit(); })
        .map([&] { return plan.changes; });
}

}  // namespace throng
