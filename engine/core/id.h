#pragma once

#include <compare>
#include <cstdint>

namespace throng {

/// Names one thing in a project for the project's whole life. 0 is nothing.
struct Id {
    std::uint32_t value = 0;
    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;  // NOLINT(modernize-use-nullptr): misreads the comparison
};

}  // namespace throng
