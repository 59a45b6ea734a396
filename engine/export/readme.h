#pragma once

#include "engine/export/export.h"

namespace throng {

/// Reports the user's characters that are not in the crowd, and so in no export.
void report_absent_characters(const ExportJob& job, Export& made);

/// What the folder holds, how to use it, what was left out, and the credits of the project's sources.
std::string write_readme(const ExportJob& job, const ExportTarget& target, const Export& made);

}  // namespace throng
