#include "tests/engine/export/exporting.h"

#include "engine/core/files.h"
#include "engine/document/graphs/first_machine.h"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace throng::test {

Project Exporting::small_project() {
    Project project = built_in_project({"Idle", "Walk", "Run", "Sidestep left", "Wave"});
    make_first_machine(project);
    project.crowd.agents = 4;
    return project;
}

Export Exporting::export_to(const Project& project, const ExportOptions& options) {
    const Result<Export> made = make_export(project, kHostileName, options);
    const Result<FolderChanges> changes =
        made.and_then([&](const Export& files) { return write_export(files, out()); });
    if (!changes) {
        throw std::runtime_error(changes.error().message());
    }
    return *made;
}

std::string Exporting::text_of(const std::string& path) const {
    return read_file(out() / from_utf8(path), 1 << 28).value_or("(missing)");
}

ShellResult Exporting::shell(const std::string& command) const {
    const std::string home = in_quotes(scratch_.path());
    int status =
        std::system(("cd " + home + " && export HOME=" + home + " && (" + command + ") >said 2>&1").c_str());
#ifndef _WIN32
    status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
    return {status, read_file(scratch_ / "said", 1 << 28).value()};
}

Json Exporting::read_glb(const std::string& path, const Json& questions) const {
    EXPECT_TRUE(write_file_atomically(scratch_ / "questions.json", questions.dump()));
    const ShellResult result = shell("node " + in_quotes(tests_folder() / "node/read_glb.js") + ' ' +
                                     in_quotes(out() / from_utf8(path)) + " questions.json");
    if (result.status != 0) {
        throw std::runtime_error("Run `npm ci` in tests/node, or see: " + result.output);
    }
    return Json::parse(result.output);
}

std::string in_quotes(const std::filesystem::path& path) {
    return '"' + to_utf8(path) + '"';
}

bool is_reported(const Export& made, std::string_view words) {
    return std::any_of(made.left_out.begin(), made.left_out.end(), [&](const std::string& sentence) {
        return sentence.find(words) != std::string::npos;
    });
}

}  // namespace throng::test
