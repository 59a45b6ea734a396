#include "app/cli/export_command.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>

#include "app/cli/output.h"
#include "engine/core/files.h"
#include "engine/document/project_file.h"
#include "engine/export/export_folder.h"
#include "engine/export/presets.h"
#include "engine/import/text.h"
#include "engine/workspace/file_version.h"
#include "engine/workspace/thread_pool.h"

namespace throng::cli {
namespace {

struct ExportChoice {
    ExportOptions options;
    std::filesystem::path folder;
};

Result<ExportChoice> choose_export(const Project& project, const ExportArguments& arguments) {
    ExportChoice choice;
    if (!arguments.preset.empty()) {
        const ExportPreset* preset = find_preset(project, arguments.preset);
        if (preset == nullptr) {
            std::string names;
            for (const ExportPreset& other : project.export_presets) {
                names += (names.empty() ? "" : ", ") + excerpt(other.name);
            }
            return fail("The project has no export preset " + excerpt(arguments.preset) + ".",
                        names.empty() ? "Save one with --save-preset." : "Choose one of " + names + ".",
                        arguments.project);
        }
        choice = {options_of(*preset), folder_of(*preset, from_utf8(arguments.project))};
    }
    ExportOptions& options = choice.options;
    options = {arguments.target.empty() ? options.target : arguments.target,
               arguments.crowd_seconds.value_or(options.crowd_seconds),
               arguments.crowd_fps.value_or(options.crowd_fps),
               arguments.agents ? arguments.agents : options.agents};
    choice.folder = arguments.folder.empty() ? choice.folder : from_utf8(arguments.folder);
    if (choice.folder.empty()) {
        return fail("The preset names no folder.", "Name one with --out.", arguments.project);
    }
    return choice;
}

/// Says how far a slow export has got, every few seconds.
ExportProgress progress_teller() {
    using Clock = std::chrono::steady_clock;
    return [told = Clock::now()](float share) mutable {
        if (Clock::now() - told > std::chrono::seconds(2)) {
            told = Clock::now();
            tell(fmt::format("  {:.0f}%", 100 * share));
        }
    };
}

Output describe_export(const ExportChoice& choice, const Export& made, const FolderChanges& changes) {
    for (const Diagnostic& problem : made.problems) {
        tell(problem);
    }
    for (const std::string& sentence : made.left_out) {
        tell(Diagnostic{Severity::note, printable(sentence)});
    }
    for (const std::string& path : changes.kept) {
        tell(Diagnostic{Severity::warning, '"' + path + "\" is not as an export left it, and was kept."});
    }
    std::string text = fmt::format("Exported {} files, {:.1f} MB, to {}\n", made.files.size(),
                                   static_cast<double>(made.bytes()) / 1e6, to_utf8(choice.folder));
    for (const std::string& line : made.contents) {
        text += "  " + printable(line) + '\n';
    }
    Json files = Json::array();
    for (const ExportFile& file : made.files) {
        files.push_back({{"path", file.path}, {"bytes", file.bytes.size()}});
    }
    return make_output(text, {{"target", choice.options.target},
                              {"folder", to_utf8(choice.folder)},
                              {"bytes", made.bytes()},
                              {"files", files},
                              {"contents", made.contents},
                              {"left_out", made.left_out},
                              {"written", changes.written},
                              {"removed", changes.removed},
                              {"kept", changes.kept}});
}

}  // namespace

Result<Output> export_project(const ExportArguments& arguments) {
    const std::filesystem::path file = from_utf8(arguments.project);
    const FileVersion opened = version_of(file);
    Result<Project> project = open_project(file);
    if (!project) {
        return fail(project.error());
    }
    const Result<ExportChoice> choice = choose_export(*project, arguments);
    if (!choice) {
        return fail(choice.error());
    }
    const ThreadPool pool;
    const Result<Export> made =
        make_export(*project, to_utf8(file.stem()), choice->options, pool, {}, progress_teller());
    if (!made) {
        return fail(made.error().cause, made.error().remedy, arguments.project);
    }
    const OnConflict on_conflict = arguments.force        ? OnConflict::replace
                                   : arguments.keep_edits ? OnConflict::keep
                                                          : OnConflict::refuse;
    const Result<FolderChanges> changes = write_export(*made, choice->folder, on_conflict);
    if (!changes) {
        return fail(changes.error());
    }
    if (!arguments.save_preset.empty()) {
        store_preset(*project, make_preset(arguments.save_preset, choice->options, choice->folder, file));
        if (const Result<> saved = save_unless_changed(*project, file, opened); !saved) {
            return fail(saved.error());
        }
    }
    return describe_export(*choice, *made, *changes);
}

}  // namespace throng::cli
