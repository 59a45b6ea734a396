#include "app/cli/output.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace throng::cli {

Output make_output(std::string text, const Json& json) {
    return {std::move(text), json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'};
}

double rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;  // The sum turns -0 into 0.
}

void tell(const std::string& message) {
    std::cerr << message + '\n';
}

void tell(const Diagnostic& problem) {
    tell(std::string(severity_name(problem.severity)) + ": " + problem.message);
}

int finish(const Result<Output>& result, bool as_json) {
    if (result) {
        std::cout << (as_json ? result->json : result->text) << std::flush;
        return std::cout && result->passed ? 0 : 1;
    }
    const Error& error = result.error();
    tell(Diagnostic{Severity::error, error.message()});
    if (as_json) {
        std::cout
            << make_output({}, {{"error", error.message()}, {"file", error.file}, {"line", error.line}}).json;
    }
    return 1;
}

}  // namespace throng::cli
