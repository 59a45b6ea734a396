#pragma once

#include "app/cli/commands.h"

namespace throng {
struct Project;
}

namespace throng::cli {

/// With no clips and no file to add, the style of that name is only reported, and saved if asked.
struct StyleArguments {
    std::string project;
    std::string name;
    std::string neutral;  ///< A file, or else a clip of the project.
    std::string styled;
    std::string neutral_clip;  ///< In a file of several.
    std::string styled_clip;
    std::vector<std::string> mask;  ///< Roles; empty for the default.
    std::string from;
    std::string out;
};

Result<Output> make_style(const StyleArguments& arguments);

/// Why a `NAME[=WEIGHT]` is malformed; empty if it is not.
std::string style_option_fault(const std::string& text);

/// Lays a run's `--style` and `--variation` over what the project has.
Result<> set_manner(Project& project, const RunOptions& options);

}  // namespace throng::cli
