#include "app/cli/relink_command.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.h"
#include "engine/core/files.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/workspace/relink.h"
#include "engine/workspace/source_files.h"

namespace throng::cli {
namespace {

std::vector<std::string> paths_in_state(const Project& project, SourceState state) {
    std::vector<std::string> paths;
    for (const Source& source : project.sources) {
        if (check_source(source) == state) {
            paths.push_back(source.path);
        }
    }
    return paths;
}

Result<std::vector<std::string>> reimport_changed(Project& project) {
    std::vector<std::string> paths;
    for (const Source& source : std::vector(project.sources)) {
        if (check_source(source) == SourceState::changed) {
            const Result<Source> contents = load_source(from_utf8(source.path), source.rig_corrections);
            if (!contents) {
                return fail(contents.error());
            }
            for (const std::string& clip : replace_source(project, source.id, *contents)) {
                tell(Diagnostic{
                    Severity::warning,
                    fmt::format(R"(The clip "{}" was removed, as {} no longer has it.)", clip, source.path)});
            }
            paths.push_back(source.path);
        }
    }
    return paths;
}

Output describe_relinking(const Json& lists) {
    std::string text;
    for (const auto& [key, paths] : lists.items()) {
        for (const Json& path : paths) {
            text += fmt::format("{}: {}\n", key, path.get<std::string>());
        }
    }
    Output output = make_output(text.empty() ? "No source file is missing or has changed.\n" : text, lists);
    output.passed = lists["missing"].empty();
    return output;
}

}  // namespace

Result<Output> relink_project(const RelinkArguments& arguments) {
    const Result<Project> opened = open_project(from_utf8(arguments.project));
    if (!opened) {
        return fail(opened.error());
    }
    Project project = *opened;
    std::vector<std::string> relinked;
    for (const std::string& folder : arguments.folders) {
        if (std::error_code ignored; !std::filesystem::is_directory(from_utf8(folder), ignored)) {
            return fail("There is no such folder.", "Name the folder that the files are in now.", folder);
        }
        const std::vector<FoundSource> found = find_sources(project, from_utf8(folder));
        relink(project, found);
        for (const FoundSource& file : found) {
            relinked.push_back(file.path);
        }
    }
    const auto reimported = arguments.reimport ? reimport_changed(project) : std::vector<std::string>();
    if (!reimported) {
        return fail(reimported.error());
    }
    std::vector<std::string> kept;
    if (arguments.keep_copies) {
        kept = paths_in_state(project, SourceState::missing);
        stop_following(project, missing_sources(project));
    }
    const Result<> saved =
        project == *opened ? Result<>() : save_project(project, from_utf8(arguments.project));
    return saved.map([&] {
        return describe_relinking({{"relinked", relinked},
                                   {"reimported", *reimported},
                                   {"kept", kept},
                                   {"changed", paths_in_state(project, SourceState::changed)},
                                   {"missing", paths_in_state(project, SourceState::missing)}});
    });
}

}  // namespace throng::cli
