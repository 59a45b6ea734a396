#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace throng {

/// Text is UTF-8 everywhere; paths cross over only through these two.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(std::string_view text);

/// The whole of a regular file of at most `max_bytes`.
Result<std::string> read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Writes beside `path`, flushes to the disk, then renames: `path` is always the old file or the new one.
Result<> write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace throng
