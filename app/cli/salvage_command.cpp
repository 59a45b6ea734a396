#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.h"
#include "engine/core/files.h"
#include "engine/document/project_file.h"

namespace throng::cli {

Result<Output> salvage(const std::string& file, const std::string& out) {
    if (std::error_code ignored; std::filesystem::exists(from_utf8(out), ignored)) {
        return fail("This exists already, and salvaging replaces no file.", "Choose a new name.", out);
    }
    const Result<SalvagedProject> salvaged = salvage_project(from_utf8(file));
    if (!salvaged) {
        return fail(salvaged.error());
    }
    for (const std::string& loss : salvaged->lost) {
        tell(Diagnostic{Severity::warning, loss});
    }
    const Project& project = salvaged->project;
    return save_project(project, from_utf8(out)).map([&] {
        return make_output(fmt::format("Wrote {}. Clips: {}. Characters: {}. {}\n", out, project.clips.size(),
                                       project.characters.size(),
                                       salvaged->lost.empty() ? "Nothing was lost." : "See the warnings."),
                           {{"project", out},
                            {"clips", project.clips.size()},
                            {"characters", project.characters.size()},
                            {"lost", salvaged->lost}});
    });
}

}  // namespace throng::cli
