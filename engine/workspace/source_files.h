// From files on disk to a project's sources.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "engine/core/parallel.h"
#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng {

/// The form in which a source keeps its path.
std::string source_path(const std::filesystem::path& path);

/// Imports and analyses one file. The source has no id yet.
Result<Source> load_source(const std::filesystem::path& path, const RigCorrections& corrections = {},
                           const Cancellation& cancellation = {});

struct LoadedSources {
    std::vector<Source> sources;  ///< In the order of the files.
    std::vector<Error> errors;
};

/// Loads files and the files below folders. A bad one does not stop the rest. Files that `project` has
/// already keep their rig corrections. `progress(done, total)` is called from any thread.
LoadedSources load_sources(std::span<const std::filesystem::path> paths, const Project& project,
                           const Parallel& parallel, const Cancellation& cancellation = {},
                           const std::function<void(int, int)>& progress = {});

/// A source analysed again under new corrections, with its kin: files that name the same joints take the
/// roles, and those with the very same skeleton take the rest pose too.
std::vector<Source> correct_sources(const Project& project, Id id, const RigCorrections& corrections,
                                    const Parallel& parallel, const Cancellation& cancellation);

enum class SourceState { current, changed, missing };

/// Reads the file only if its size or time has changed.
SourceState check_source(const Source& source);

/// For a source that has changed or is missing.
Diagnostic stale_source_problem(const Source& source, SourceState state);

/// What import and analysis had to say of a project's sources, but for what the user has accepted.
std::vector<Diagnostic> source_warnings(const Project& project);
/// Takes one of those off the list.
void accept_warning(Project& project, const Diagnostic& warning);

}  // namespace throng
