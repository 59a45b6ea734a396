// Users' names, made safe for paths and generated text. The same names always give the same results.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/id.h"

namespace throng {

struct Cast;

/// A part of a path that every system takes, of at most 80 bytes. Letters of any script stay, and so do
/// digits, `-` and `_`; each run of anything else becomes one `_`.
std::string file_stem(std::string_view name, std::string_view fallback = "unnamed");

/// The same, for engines that drop letters beyond ASCII from names.
std::string ascii_stem(std::string_view name, std::string_view fallback);

/// Text that Markdown shows as it is, on one line.
std::string markdown_text(std::string_view text);

/// Hands out names that differ in more than their case. A name that is taken gets its owner's id, which,
/// unlike a count, does not change as others come and go.
class ExportNames {
public:
    std::string claim(const std::string& wanted, Id owner = {});

private:
    std::set<std::string> taken_;
};

/// For each member of a cast, the stem of its files.
std::vector<std::string> character_stems(const Cast& cast);

}  // namespace throng
