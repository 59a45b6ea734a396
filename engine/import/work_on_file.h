#pragma once

#include <new>

#include "engine/core/files.h"

namespace throng {

/// Runs `work`, which gives a Result, and names the file in its error. A file within the limits can still
/// need more memory than there is, and that becomes an error too.
template <typename Work>
auto work_on_file(const std::filesystem::path& path, const Work& work) -> decltype(work()) {
    try {
        auto result = work();
        if (!result) {
            result.error().file = to_utf8(path);
        }
        return result;
    } catch (const std::bad_alloc&) {
        return fail("There is not enough memory for this file.",
                    "Close other programs, or split it into smaller files.", to_utf8(path));
    }
}

}  // namespace throng
