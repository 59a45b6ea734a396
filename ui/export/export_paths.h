// Where exports go unless the user says otherwise.
#pragma once

#include <QString>

#include <filesystem>

namespace throng {

/// The name of the project's file without its ending, or "Untitled".
QString project_title(const std::filesystem::path& project_file);

/// A typed path. One that is not absolute starts from the project's folder, or for a project that was
/// never saved from the user's documents. `~/` is the user's home.
std::filesystem::path beside_project(const std::filesystem::path& project_file, const QString& typed);

}  // namespace throng
