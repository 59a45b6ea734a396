// For programs that link allocations.cpp, which replaces operator new.
#pragma once

#include <cstddef>

namespace throng::test {

/// How often this program has allocated memory.
std::size_t allocations();
/// And how much in all, whether or not it was freed since.
std::size_t allocated_bytes();

}  // namespace throng::test
