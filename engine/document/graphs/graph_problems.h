#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng {

/// What is amiss anywhere in `Project::graph`, also in parts that do not play. Each has a node or a link as
/// its subject. None is an error: only compiling says whether a graph can run.
std::vector<Diagnostic> find_graph_problems(const Project& project);

/// Adds those to the problems that compiling found. One that both tell of is listed once, as an error.
void add_graph_problems(const Project& project, std::vector<Diagnostic>& problems);

struct GraphFix {
    std::string label;  ///< For a button and for the undo step: "Delete the node".
    std::function<void(Project&)> apply;
};

/// The evident way to mend one of a bake's problems with the graph, if there is one.
std::optional<GraphFix> find_fix(const Project& project, const Diagnostic& problem);
/// The same for each of a list, at the cost of one.
std::vector<std::optional<GraphFix>> find_fixes(const Project& project, std::span<const Diagnostic> problems);

}  // namespace throng
