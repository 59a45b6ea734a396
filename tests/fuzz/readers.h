// The readers that we wrote, each as a function of bytes. What one accepts is baked and run too, since a
// value that passes the checks does its harm later.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/random.h"

namespace throng::fuzz {

struct Reader {
    const char* name;
    std::vector<std::string> (*seeds)();
    /// A change that keeps the format's outer form, and so gets past its parser.
    std::string (*mutate)(std::string bytes, Random& random);
    /// Whether the bytes were accepted. It throws if a promise is broken, such as an error with no remedy.
    bool (*feed)(const std::string& bytes);
};

std::span<const Reader> readers();

}  // namespace throng::fuzz
