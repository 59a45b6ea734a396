// Source files that are no longer where they were imported from.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "engine/core/cancellation.h"
#include "engine/document/project.h"

namespace throng {

struct FoundSource {
    Id source;
    std::string path;
    bool changed = false;  ///< It has the name but other contents, and is yet to be re-imported.
};

/// The sources whose files are gone, but for those that are no longer followed.
std::vector<Id> missing_sources(const Project& project);

/// Looks below a folder for the files that are gone, whether followed or not. A file with the same contents
/// is taken under any name; failing that, one of the same name, from the folders that are named most alike.
std::vector<FoundSource> find_sources(const Project& project, const std::filesystem::path& folder,
                                      const Cancellation& cancellation = {});

/// Changes where the sources are looked for. Nothing is imported.
void relink(Project& project, std::span<const FoundSource> found);

/// The project goes on with its own copies of these, and no longer looks for their files.
void stop_following(Project& project, std::span<const Id> sources);

}  // namespace throng
