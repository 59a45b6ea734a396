#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/document/project.h"
#include "engine/workspace/file_version.h"
#include "engine/workspace/simulation.h"

namespace throng {

struct Progress {
    std::string activity;  ///< "Importing".
    int done = 0;
    int total = 0;
    bool operator==(const Progress&) const = default;
};

/// An open project with its undo history, background jobs and running crowd. Every change is baked in
/// the background and reaches the crowd by itself. Use it from one thread, and call `poll` every frame.
class Workspace {
public:
    /// Starts on a new project.
    Workspace();
    ~Workspace();

    const Project& project() const;
    /// Rises whenever the project or its problems change.
    std::uint64_t revision() const;
    Simulation& simulation();

    /// One undo step, unless nothing changes. Edits in a row with the same non-empty `gesture`, such as
    /// the moves of one drag, share a step until `end_gesture`.
    void edit(const std::string& label, const std::function<void(Project&)>& change,
              const std::string& gesture = {});
    void end_gesture();
    void undo();
    void redo();
    /// Empty where there is nothing to undo or redo.
    std::string undo_label() const;
    std::string redo_label() const;

    void start_new();
    /// On a template. Until its scene is edited or saved, a level that is imported takes that scene's place.
    void start_new(Project project);
    Result<> open(const std::filesystem::path& path);
    /// On work that no file holds, such as what was recovered: it is modified from the start. `path` is the
    /// file that it came from, if any, and `version` what that was then.
    void resume(Project project, std::filesystem::path path = {}, FileVersion version = {});
    /// Replaces whatever is there, so ask `changed_on_disk` first.
    Result<> save(const std::filesystem::path& path);
    /// Empty for a project that was never saved.
    const std::filesystem::path& path() const;
    bool modified() const;
    /// The project's file as it was opened or saved.
    FileVersion file_version() const;
    /// Whether another program has changed or removed the file since. The project then counts as modified,
    /// for this is the only copy of it.
    bool changed_on_disk();

    /// Each of these is a background job that ends as one undo step. Failures become problems.
    /// A level that is imported is put in the scene.
    void import(std::vector<std::filesystem::path> files_or_folders);
    /// Replaces the scene with one from a file, and imports the models that it needs.
    void load_scene(const std::filesystem::path& path);
    /// Reads a source's file again, or the given one in its place, and keeps the corrections.
    void reimport(Id source, const std::filesystem::path& relinked = {});
    /// Other files of the same skeleton are corrected with it.
    void correct_rig(Id source, RigCorrections corrections);
    /// Looks for source files that changed or moved, and lists them among the problems.
    void check_sources();
    /// Drops the running job and the waiting ones.
    void cancel_jobs();
    std::optional<Progress> progress() const;

    /// Errors first.
    std::vector<Diagnostic> problems() const;
    /// Forgets the failures of past imports.
    void dismiss_import_errors();

    /// Takes in what the background has finished.
    void poll();
    /// No job or bake is running or waiting.
    bool idle() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace throng
