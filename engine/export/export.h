// From a project to the files of one target, in memory. `export_folder.h` puts them on the disk.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/cancellation.h"
#include "engine/core/parallel.h"
#include "engine/document/project.h"
#include "engine/runtime/bundle.h"

namespace throng {

inline constexpr float kMaxCrowdSeconds = 3600;

struct ExportOptions {
    std::string target;  ///< The key of one of `export_targets()`.
    /// Above 0, a target that can do so writes so many seconds of the simulated crowd instead of clips.
    float crowd_seconds = 0;
    int crowd_fps = kTickHz;    ///< Keys a second of that crowd, from 1 to kTickHz.
    std::optional<int> agents;  ///< Unset, as in the project.

    bool operator==(const ExportOptions&) const = default;
};

struct ExportFile {
    std::string path;  ///< UTF-8, within the folder, with `/` between parts. See `file_stem`.
    std::string bytes;
    /// The engine keeps this file up by itself, so once it has changed it is left alone.
    bool is_seed = false;
};

struct Export {
    /// Exporting again removes the files of the same kind that are no longer made, and no others.
    std::string kind;
    std::vector<ExportFile> files;
    std::vector<std::string> contents;  ///< What went in, a line each.
    std::vector<std::string> left_out;  ///< What the target cannot express, in whole sentences.
    std::string instructions;           ///< Markdown for the README: how to use the folder.
    std::vector<Diagnostic> problems;   ///< The project's own warnings and notes.

    std::size_t bytes() const;
    /// Adds to `left_out`, unless it is there already.
    void report(std::string sentence);
};

/// Takes the share that is done, from 0 to 1. It is called on the thread that exports.
using ExportProgress = std::function<void(float share)>;

/// What a target works from.
struct ExportJob {
    const Project& project;
    std::string name;  ///< The project's, as the user wrote it.
    ExportOptions options;
    std::shared_ptr<const Bundle> bundle;  ///< Of the project, with the options' number of agents.
    const Parallel& parallel;
    const Cancellation& cancellation;
    ExportProgress progress = [](float /*share*/) {};
};

struct ExportTarget {
    std::string key;
    std::string label;
    std::string summary;  ///< A sentence on what the folder holds.
    /// After a cancellation it may give back anything. The README is added for it.
    Result<Export> (*make)(const ExportJob& job) = nullptr;
    bool bakes_crowd = false;  ///< It heeds `crowd_seconds`.
    bool runs_crowd = false;   ///< It holds the bundle, and so heeds `agents`.
};

std::span<const ExportTarget> export_targets();
/// Null for an unknown key.
const ExportTarget* find_export_target(std::string_view key);

/// Bakes the project and runs the target. The same project and options give the same bytes. It fails if
/// the project has an error, and after a cancellation.
Result<Export> make_export(const Project& project, const std::string& name, const ExportOptions& options,
                           const Parallel& parallel = {}, const Cancellation& cancellation = {},
                           const ExportProgress& progress = {});

}  // namespace throng
