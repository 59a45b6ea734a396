// Changes that keep a file's form. Random bytes seldom get past a parser, to the code that trusts its values.
#pragma once

#include <string>

#include "engine/core/random.h"

namespace throng::fuzz {

/// Changes, removes or repeats a few values. Text that is not JSON comes back as it is.
std::string mutate_json(std::string text, Random& random);

/// Replaces a few of the words that are numbers.
std::string mutate_numbers(std::string text, Random& random);

/// Overwrites a few bytes in place, most often where a count, an index or a round number lies.
std::string mutate_binary(std::string bytes, Random& random);

}  // namespace throng::fuzz
