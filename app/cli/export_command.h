#pragma once

#include "app/cli/commands.h"

namespace throng::cli {

/// What is left empty comes from the preset, if there is one.
struct ExportArguments {
    std::string project;
    std::string target;
    std::string folder;
    std::string preset;
    std::string save_preset;
    std::optional<float> crowd_seconds;
    std::optional<int> crowd_fps;
    std::optional<int> agents;
    bool force = false;
    bool keep_edits = false;
};

Result<Output> export_project(const ExportArguments& arguments);

}  // namespace throng::cli
