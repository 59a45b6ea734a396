#include "engine/core/result.h"

namespace throng {

std::string Error::message() const {
    std::string text = file;
    if (line > 0) {
        text += (file.empty() ? "line " : ":") + std::to_string(line);
    }
    if (!text.empty()) {
        text += ": ";
    }
    text += cause;
    if (!remedy.empty()) {
        text += " " + remedy;
    }
    return text;
}

const char* severity_name(Severity severity) {
    switch (severity) {
        case Severity::note:
            return "note";
        case Severity::warning:
            return "warning";
        case Severity::error:
            break;
    }
    return "error";
}

}  // namespace throng
