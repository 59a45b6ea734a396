#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

#include "engine/core/id.h"

namespace throng {

/// Why something failed, in words for the user.
struct Error {
    std::string cause;   ///< A whole sentence.
    std::string remedy;  ///< A whole sentence that says what to do next.
    std::string file;    ///< UTF-8; empty where no file is at fault.
    int line = 0;        ///< From 1; 0 where there is none.

    /// "file:line: cause remedy"
    std::string message() const;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(std::string cause, std::string remedy, std::string file = {},
                                  int line = 0) {
    return fail(Error{std::move(cause), std::move(remedy), std::move(file), line});
}

enum class Severity { note, warning, error };

/// An evident way to mend a problem, applied to the diagnostic's subject.
enum class Fix { none, reimport, relink, keep_original_size, edit_rig, use_built_in_clips };

/// A line of the problems panel.
struct Diagnostic {
    Severity severity = Severity::warning;
    std::string message;
    Id subject;  ///< The source, clip, character or node concerned, if any.
    Fix fix = Fix::none;
    bool operator==(const Diagnostic&) const = default;
};

const char* severity_name(Severity severity);

}  // namespace throng
