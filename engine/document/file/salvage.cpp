#include "engine/document/file/salvage.h"

#include <fmt/core.h>

#include <charconv>
#include <set>

#include "engine/core/files.h"
#include "engine/document/file/mend_project.h"
#include "engine/document/file/project_archive.h"
#include "engine/document/file/project_check.h"
#include "engine/document/file/project_json.h"
#include "engine/document/file/zip_remains.h"
#include "engine/import/asset_codec.h"
#include "engine/import/import.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::project_file {
namespace {

constexpr std::size_t kMostListedLosses = 40;

/// Adds a bare record for each asset whose own is lost.
void add_unlisted_assets(const ZipRemains& archive, std::vector<StoredSource>& sources) {
    std::set<Id> listed;
    for (const StoredSource& source : sources) {
        listed.insert(source.id);
    }
    for (const auto& [name, header] : archive.headers()) {
        Id id;
        if (name.starts_with(kAssetFolder)) {
            std::from_chars(name.data() + kAssetFolder.size(), name.data() + name.size(), id.value);
        }
        if (id && name == asset_entry(id) && listed.insert(id).second) {
            sources.emplace_back().id = id;
        }
    }
}

/// Finds each source's data: in the project, or else in its own file, or else in a garbled copy.
class SourceRescue {
public:
    SourceRescue(const ZipRemains& archive, std::vector<std::string>& lost)
        : archive_(archive), lost_(lost) {}

    std::optional<Source> rescue(StoredSource stored) {
        const ZipRemains::Entry entry =
            archive_.read(asset_entry(stored.id), std::min<std::uint64_t>(room_, kMaxImportBytes));
        Result<Asset> asset = decode_asset(entry.bytes);
        const std::uint64_t weight = asset ? weight_of(*asset, entry.bytes.size()) : entry.bytes.size();
        const bool fits = weight <= room_;
        room_ -= std::min(weight, room_);
        // A path that is lost must not make the source pass for the built-in clips.
        if (stored.built_in() && asset && asset->name != built_in_asset()->asset->name) {
            stored.path = unknown_paths_.claim(asset->name.empty() ? "file" : asset->name);
        }
        if (asset && fits && entry.whole) {
            return measured(with_asset(std::move(stored), std::move(*asset)));
        }
        if (stored.built_in() && (asset || !stored.measured.measures.empty())) {
            stored.data = built_in_asset();
            return stored;
        }
        if (Result<Asset> again = import_file(from_utf8(stored.path))) {
            stored.data =
                std::make_shared<const AnalysedAsset>(analyse(std::move(*again), stored.rig_corrections));
            lost_.push_back("The project's copy of " + name_of(stored) +
                            " is damaged, so the file was imported again. Your corrections are kept.");
            return measured(stored);
        }
        if (asset && fits) {
            lost_.push_back("The project's copy of " + name_of(stored) +
                            " fails its checksum, so some of its keys or vertices may be wrong.");
            return measured(with_asset(std::move(stored), std::move(*asset)));
        }
        lost_.push_back("The project's copy of " + name_of(stored) +
                        " is lost, and the file itself cannot be read.");
        return std::nullopt;
    }

private:
    static std::string name_of(const Source& source) {
        return excerpt(source.path.empty() ? asset_entry(source.id)
                                           : to_utf8(from_utf8(source.path).filename()));
    }

    std::optional<Source> measured(Source source) {
        if (check_measures(source)) {
            return source;
        }
        if (source.built_in()) {
            source.data = built_in_asset();
            return source;
        }
        source.data =
            std::make_shared<const AnalysedAsset>(reanalyse({source.data->asset}, source.rig_corrections));
        const bool sound = check_measures(source).has_value();
        lost_.push_back("What was measured in " + name_of(source) + " is lost, " +
                        (sound ? "so it was measured again." : "and it cannot be measured again."));
        return sound ? std::optional(source) : std::nullopt;
    }

    const ZipRemains& archive_;
    std::vector<std::string>& lost_;
    UniqueNames unknown_paths_;
    std::uint64_t room_ = kMaxProjectBytes;
};

void shorten(std::vector<std::string>& lost) {
    if (lost.size() > kMostListedLosses) {
        const std::size_t more = lost.size() - kMostListedLosses + 1;
        lost.resize(kMostListedLosses - 1);
        lost.push_back(fmt::format("There are {} more such losses.", more));
    }
}

}  // namespace

Result<SalvagedProject> salvage(std::string_view bytes, const std::filesystem::path& folder) {
    Result<Project> whole = unpack_project(bytes, folder);
    if (whole) {
        return SalvagedProject{std::move(*whole)};
    }
    const ZipRemains archive(bytes);
    ZipRemains::Entry json = archive.read(kJsonEntry, kMaxJsonBytes);
    std::vector<std::string> in_text;
    if (!json.whole) {
        in_text.emplace_back("project.json is cut short or garbled, so some settings may be wrong.");
    }
    Result<StoredProject> stored = read_json_remains(std::move(json.bytes), in_text);
    if (!stored) {
        return fail(stored.error());
    }
    SalvagedProject salvaged{static_cast<const Project&>(*stored)};
    add_unlisted_assets(archive, stored->stored_sources);
    SourceRescue sources(archive, salvaged.lost);
    std::set<Id> seen;
    for (StoredSource& entry : stored->stored_sources) {
        entry.path = current_path(entry, folder);
        const bool is_new = entry.id && seen.insert(entry.id).second;
        if (std::optional<Source> source = is_new ? sources.rescue(std::move(entry)) : std::nullopt) {
            salvaged.project.sources.push_back(std::move(*source));
        }
    }
    if (salvaged.project.sources.empty() && salvaged.project.graph.nodes.empty()) {
        return fail("Nothing of a project can be read in this file.", "Open an earlier copy.");
    }
    mend_project(salvaged.project, salvaged.lost);
    salvaged.lost.insert(salvaged.lost.end(), in_text.begin(), in_text.end());
    shorten(salvaged.lost);
    return check_project(salvaged.project).map([&] { return std::move(salvaged); });
}

}  // namespace throng::project_file
