// What files hold beside the document's own types.
#pragma once

#include <optional>

#include "engine/document/project.h"

namespace throng::project_file {

/// A source as it is stored. Its asset is an entry of its own, and `data` is not used.
struct StoredSource : Source {
    std::string relative_path;  ///< From the project's folder, with forward slashes.
    AnalysedAsset measured;
};

struct StoredProject : Project {
    std::vector<StoredSource> stored_sources;
};

struct ClipName {
    Id id;
    std::string name;
};

/// A model or a node that lies outside a stored graph.
struct OuterName {
    Id id;
    std::string kind;  ///< "model", or a node's type.
    std::string name;
    int namesakes_before = 0;
};

/// A graph in a file of its own, with the names of the clips that it uses.
struct StoredGraph : Graph {
    std::vector<ClipName> clips;
    std::optional<std::vector<OuterName>> outer;
};

}  // namespace throng::project_file
