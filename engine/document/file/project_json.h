#pragma once

#include <string>

#include "engine/core/result.h"
#include "engine/document/file/stored.h"
#include "engine/document/styles/style_file.h"

namespace throng::project_file {

inline constexpr const char* kFormatName = "throng-project";
inline constexpr const char* kGraphFormatName = "throng-graph";
inline constexpr const char* kStyleFormatName = "throng-style";

/// Indented, with each short list or object on one line.
std::string write_json(const StoredProject& project);

/// Checks the format, the version and each value's type, but not what the values refer to.
Result<StoredProject> read_json(std::string text);

/// The same for damaged text: what cannot be read gets its default, and a sentence in `lost`. Fails only for
/// a newer version.
Result<StoredProject> read_json_remains(std::string text, std::vector<std::string>& lost);

/// The same for a graph in a file of its own.
std::string write_graph_json(const StoredGraph& graph);
Result<StoredGraph> read_graph_json(std::string text);

/// The same for a style.
std::string write_style_json(const NamedStyle& style);
Result<NamedStyle> read_style_json(std::string text);

/// The error for a graph file with this fault, which is a whole sentence.
tl::unexpected<Error> damaged_graph(const std::string& fault);

}  // namespace throng::project_file
