#pragma once

#include <nlohmann/json.hpp>

#include <cmath>
#include <string>

namespace throng {

using ExportJson = nlohmann::ordered_json;

/// Six decimals, so that a float does not print its binary noise.
inline double json_number(double value) {
    return std::isfinite(value) ? std::round(value * 1e6) / 1e6 + 0.0 : 0;
}

inline std::string json_text(const ExportJson& json) {
    return json.dump(1, '\t', false, ExportJson::error_handler_t::replace) + '\n';
}

}  // namespace throng
