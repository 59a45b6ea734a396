#pragma once

#include <string>

#include "engine/core/result.h"
#include "engine/document/file/fields.h"

namespace throng::project_file {

inline constexpr const char* kFormatName = "throng-project";

/// Indented, with each short list or object on one line.
std::string write_json(const StoredProject& project);

/// Checks the format, the version and each value's type, but not what the values refer to.
Result<StoredProject> read_json(std::string text);

}  // namespace throng::project_file
