// The files that a model names: its textures, and glTF's buffers.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace throng::model_reader {

/// What follows the last slash or backslash.
std::string last_name_of(const std::string& stored_path);

/// The stored path may be a URI, or come from another machine. Where it names no file, one of the same
/// name in any letter case is looked for in the model's folder, two levels below it, and `../textures`.
std::optional<std::filesystem::path> find_linked_file(const std::filesystem::path& model_file,
                                                      const std::string& stored_path);

}  // namespace throng::model_reader
