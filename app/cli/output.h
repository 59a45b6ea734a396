#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

#include "app/cli/commands.h"

namespace throng::cli {

using Json = nlohmann::ordered_json;

Output make_output(std::string text, const Json& json);

/// Four decimals, so that a float does not print its binary noise.
double rounded(double value);

/// A line on standard error.
void tell(const std::string& message);
void tell(const Diagnostic& problem);

/// Prints a command's result or error, and returns the exit status.
int finish(const Result<Output>& result, bool as_json);

}  // namespace throng::cli
