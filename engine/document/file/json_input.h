// How every JSON file of Throng's own is parsed.
#pragma once

#include <nlohmann/json.hpp>

#include "engine/core/result.h"

namespace throng::project_file {

/// Numbers are parsed straight to floats, since a detour through doubles can round twice.
using InputJson =
    nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

/// A value of two bytes can take eighty times that in memory.
inline constexpr std::ptrdiff_t kMaxJsonValues = 10'000'000;
bool has_too_many_values(std::string_view json);

/// Takes a byte order mark, UTF-16 and any line ends. An error's cause lacks its subject: "is not valid...".
Result<InputJson> parse_json(std::string text);

}  // namespace throng::project_file
