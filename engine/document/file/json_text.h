#pragma once

#include <nlohmann/json.hpp>

namespace throng::project_file {

/// With floats for its numbers, it prints 0.1F as 0.1.
using OrderedJson = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t,
                                         std::uint64_t, float>;

/// Indented, with each short list or object on one line.
std::string print_json(const OrderedJson& json);

}  // namespace throng::project_file
