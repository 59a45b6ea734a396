#include "engine/workspace/workspace.h"

#include "engine/bake/baker.h"
#include "engine/core/files.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/history.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/document/scene/levels.h"
#include "engine/document/scene/scene_file.h"
#include "engine/workspace/job_names.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"
#include "engine/workspace/worker.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

std::vector<Node> scene_nodes_of(const Graph& graph) {
    const Id root = scene_of(graph);
    std::vector<Node> nodes;
    std::copy_if(graph.nodes.begin(), graph.nodes.end(), std::back_inserter(nodes),
                 [&](const Node& node) { return root && (node.id == root || node.parent == root); });
    return nodes;
}

}  // namespace

/// What a check found, which holds only while the source is still the one that was checked.
struct StaleSource {
    Source source;
    SourceState state = SourceState::changed;
    bool operator==(const StaleSource&) const = default;
};

struct Workspace::State {
    History history{new_project()};
    fs::path path;
    FileVersion file_version;
    bool only_copy = false;            ///< No step of the history is in a file.
    std::vector<Node> template_scene;  ///< As it came.
    std::uint64_t revision = 0;
    std::vector<Diagnostic> import_problems;
    std::vector<Diagnostic> bake_problems;
    std::vector<StaleSource> stale_sources;

    mutable std::mutex progress_mutex;
    Progress progress;

    ThreadPool pool;
    Baker baker;  ///< Used by the bake thread alone.
    Simulation simulation;
    // The workers come last, so that they stop before anything that their jobs use is gone.
    Worker jobs;
    Worker checks;
    Worker bakes;

    void report(Progress now) {
        const std::lock_guard lock(progress_mutex);
        progress = std::move(now);
    }

    void add_job(const std::string& activity, Worker::Job job) {
        if (jobs.idle()) {
            report({activity});
        }
        jobs.add([this, activity, job = std::move(job)](const Cancellation& cancellation) {
            report({activity});
            return job(cancellation);
        });
    }

    /// A running bake is left to finish, so that the crowd follows a long drag as it goes.
    void project_changed() {
        ++revision;
        bakes.drop_waiting();
        bakes.add([this, project = history.project()](const Cancellation& cancellation) -> Worker::Finish {
            return [this, baked = baker.bake(project, pool, cancellation)] {
                if (baked.bundle) {
                    simulation.set_bundle(baked.bundle);
                }
                revision += bake_problems == baked.problems ? 0 : 1;
                bake_problems = baked.problems;
            };
        });
    }

    void edit(const std::string& label, const std::function<void(Project&)>& change,
              const std::string& gesture = {}) {
        if (history.edit(label, change, gesture)) {
            project_changed();
        }
    }

    void add_problem(Severity severity, std::string message) {
        Diagnostic problem{severity, std::move(message)};
        std::erase(import_problems, problem);
        import_problems.push_back(std::move(problem));
        ++revision;
    }

    void replace(const std::string& label, Id id, const Result<Source>& contents) {
        if (!contents) {
            add_problem(Severity::error, contents.error().message());
            return;
        }
        edit(label, [&](Project& project) {
            for (const std::string& clip : replace_source(project, id, *contents)) {
                add_problem(Severity::warning, "The clip \"" + clip + "\" was removed, as " + contents->path +
                                                   " no longer has it. Undo brings it back.");
            }
        });
    }

    void add_imported(Project& project, const Source& source) const {
        const Id id = add_source(project, source);
        if (is_level(source)) {
            if (path.empty() && scene_nodes_of(project.graph) == template_scene) {
                delete_root(project.graph, scene_of(project.graph));
            }
            place_level(project, id);
        }
    }

    void use_scene_file(const SceneFile& file, const std::vector<Source>& models) {
        edit(job_name::kLoadScene, [&](Project& project) {
            Project changed = project;
            for (const Source& model : models) {
                add_source(changed, model);
            }
            const Result<std::vector<std::string>> missing = use_scene(changed, file);
            if (!missing) {
                add_problem(Severity::error, missing.error().message());
                return;
            }
            for (const std::string& name : *missing) {
                add_problem(Severity::warning,
                            file.path + " needs \"" + name +
                                "\", which the project lacks. Import it, and load the scene again.");
            }
            project = std::move(changed);
        });
    }

    void start_on(Project project, fs::path new_path, FileVersion version = {}) {
        jobs.cancel();
        checks.cancel();
        bakes.cancel();
        history = History(std::move(project));
        path = std::move(new_path);
        file_version = version;
        only_copy = false;
        template_scene = scene_nodes_of(history.project().graph);
        import_problems.clear();
        bake_problems.clear();
        stale_sources.clear();
        project_changed();
    }
};

Workspace::Workspace() : state_(std::make_unique<State>()) {
    state_->project_changed();
}

Workspace::~Workspace() = default;

const Project& Workspace::project() const {
    return state_->history.project();
}

std::uint64_t Workspace::revision() const {
    return state_->revision;
}

Simulation& Workspace::simulation() {
    return state_->simulation;
}

void Workspace::edit(const std::string& label, const std::function<void(Project&)>& change,
                     const std::string& gesture) {
    state_->edit(label, change, gesture);
}

void Workspace::end_gesture() {
    state_->history.end_gesture();
}

void Workspace::undo() {
    if (state_->history.undo()) {
        state_->project_changed();
    }
}

void Workspace::redo() {
    if (state_->history.redo()) {
        state_->project_changed();
    }
}

std::string Workspace::undo_label() const {
    return state_->history.undo_label();
}

std::string Workspace::redo_label() const {
    return state_->history.redo_label();
}

void Workspace::start_new() {
    start_new(new_project());
}

void Workspace::start_new(Project project) {
    state_->start_on(std::move(project), {});
}

Result<> Workspace::open(const fs::path& path) {
    const FileVersion version = version_of(path);
    return open_project(path).map(
        [&](Project opened) { state_->start_on(std::move(opened), path, version); });
}

void Workspace::resume(Project project, fs::path path, FileVersion version) {
    state_->start_on(std::move(project), std::move(path), version);
    state_->only_copy = true;
    state_->template_scene.clear();
}

Result<> Workspace::save(const fs::path& path) {
    Result<> saved = save_project(project(), path);
    if (saved) {
        state_->path = path;
        state_->file_version = version_of(path);
        state_->only_copy = false;
        state_->history.mark_saved();
        ++state_->revision;
    }
    return saved;
}

const fs::path& Workspace::path() const {
    return state_->path;
}

bool Workspace::modified() const {
    return state_->only_copy || state_->history.modified();
}

FileVersion Workspace::file_version() const {
    return state_->file_version;
}

bool Workspace::changed_on_disk() {
    const bool changed = !path().empty() && version_of(path()) != file_version();
    if (changed && !std::exchange(state_->only_copy, true)) {
        ++state_->revision;
    }
    return changed;
}

void Workspace::import(std::vector<fs::path> files_or_folders) {
    State& state = *state_;
    state.add_job(job_name::kImporting,
                  [&state, paths = std::move(files_or_folders),
                   project = project()](const Cancellation& cancellation) -> Worker::Finish {
                      const auto report = [&state](int done, int total) {
                          state.report({job_name::kImporting, done, total});
                      };
                      return
                          [&state, loaded = load_sources(paths, project, state.pool, cancellation, report)] {
                              for (const Error& error : loaded.errors) {
                                  state.add_problem(Severity::error, error.message());
                              }
                              state.edit(job_name::kImport, [&](Project& changed) {
                                  for (const Source& source : loaded.sources) {
                                      state.add_imported(changed, source);
                                  }
                              });
                          };
                  });
}

void Workspace::load_scene(const fs::path& path) {
    State& state = *state_;
    state.add_job(
        job_name::kLoadingScene,
        [&state, path, project = project()](const Cancellation& cancellation) -> Worker::Finish {
            Result<SceneFile> file = read_scene_file(path);
            if (!file) {
                return
                    [&state, error = file.error()] { state.add_problem(Severity::error, error.message()); };
            }
            std::vector<Source> models;
            std::vector<Error> errors;
            for (const fs::path& model : file->models) {
                const auto is_it = [&](const Source& source) { return source.path == source_path(model); };
                if (std::none_of(project.sources.begin(), project.sources.end(), is_it)) {
                    if (Result<Source> loaded = load_source(model, {}, cancellation)) {
                        models.push_back(std::move(*loaded));
                    } else {
                        errors.push_back(loaded.error());
                    }
                }
            }
            return [&state, scene = std::move(*file), models, errors] {
                for (const Error& error : errors) {
                    state.add_problem(Severity::error, error.message());
                }
                state.use_scene_file(scene, models);
            };
        });
}

void Workspace::reimport(Id source, const fs::path& relinked) {
    const Source* known = find_by_id(project().sources, source);
    if (known == nullptr || known->built_in()) {
        return;
    }
    State& state = *state_;
    const fs::path file = relinked.empty() ? from_utf8(known->path) : relinked;
    const std::string label = relinked.empty() ? job_name::kReimport : job_name::kRelink;
    state.add_job(job_name::kImporting,
                  [&state, source, file, label,
                   corrections = known->rig_corrections](const Cancellation& cancellation) -> Worker::Finish {
                      return
                          [&state, source, label, contents = load_source(file, corrections, cancellation)] {
                              state.replace(label, source, contents);
                          };
                  });
}

void Workspace::correct_rig(Id source, RigCorrections corrections) {
    State& state = *state_;
    state.add_job(job_name::kAnalysing,
                  [&state, source, project = project(),
                   corrections = std::move(corrections)](const Cancellation& cancellation) -> Worker::Finish {
                      return [&state, corrected = correct_sources(project, source, corrections, state.pool,
                                                                  cancellation)] {
                          state.edit(job_name::kCorrectSkeleton, [&](Project& changed) {
                              for (const Source& result : corrected) {
                                  Source* target = find_by_id(changed.sources, result.id);
                                  if (target != nullptr && target->data->asset == result.data->asset &&
                                      target->rig_corrections != result.rig_corrections) {
                                      *target = result;
                                  }
                              }
                          });
                      };
                  });
}

void Workspace::check_sources() {
    State& state = *state_;
    state.checks.drop_waiting();
    state.checks.add([&state,
                      sources = project().sources](const Cancellation& cancellation) -> Worker::Finish {
        std::vector<StaleSource> stale;
        for (const Source& source : sources) {
            const SourceState found = cancellation.requested() ? SourceState::current : check_source(source);
            if (found != SourceState::current) {
                stale.push_back({source, found});
            }
        }
        return [&state, stale] {
            state.revision += state.stale_sources == stale ? 0 : 1;
            state.stale_sources = stale;
        };
    });
}

void Workspace::cancel_jobs() {
    state_->jobs.cancel();
}

std::optional<Progress> Workspace::progress() const {
    if (state_->jobs.idle()) {
        return std::nullopt;
    }
    const std::lock_guard lock(state_->progress_mutex);
    return state_->progress;
}

std::vector<Diagnostic> Workspace::problems() const {
    std::vector<Diagnostic> problems = state_->import_problems;
    problems.insert(problems.end(), state_->bake_problems.begin(), state_->bake_problems.end());
    for (const StaleSource& stale : state_->stale_sources) {
        const Source* source = find_by_id(project().sources, stale.source.id);
        if (source != nullptr && source->path == stale.source.path && source->stamp == stale.source.stamp) {
            problems.push_back(stale_source_problem(stale.source, stale.state));
        }
    }
    const std::vector<Diagnostic> warnings = source_warnings(project());
    problems.insert(problems.end(), warnings.begin(), warnings.end());
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.severity > b.severity; });
    return problems;
}

void Workspace::dismiss_import_errors() {
    state_->import_problems.clear();
    ++state_->revision;
}

void Workspace::poll() {
    state_->jobs.poll();
    state_->checks.poll();
    state_->bakes.poll();
}

bool Workspace::idle() const {
    return state_->jobs.idle() && state_->checks.idle() && state_->bakes.idle();
}

}  // namespace throng
