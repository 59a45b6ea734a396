#pragma once

#include "app/cli/commands.h"

namespace throng::cli {

struct RelinkArguments {
    std::string project;
    std::vector<std::string> folders;
    bool reimport = false;
    bool keep_copies = false;
};

/// `relink`: what the problems panel offers for source files that are gone or have changed.
Result<Output> relink_project(const RelinkArguments& arguments);

}  // namespace throng::cli
