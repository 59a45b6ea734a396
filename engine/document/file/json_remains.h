#pragma once

#include <set>

#include "engine/document/file/json_input.h"

namespace throng::project_file {

struct JsonRemains {
    InputJson root = InputJson::object();
    std::set<std::string> gaps;  ///< Where something is lost, as "graph/nodes"; empty for the top.
};

/// What can be read of an object whose text is cut or garbled. Its indentation shows where each item starts,
/// so a bad line costs only itself, or what lies inside it.
JsonRemains parse_json_remains(std::string text);

}  // namespace throng::project_file
