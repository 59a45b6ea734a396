// What joints' names suggest. It only settles what the geometry leaves open.
#pragma once

#include <cstdint>
#include <string_view>

namespace throng {

enum class NamedPart : std::uint8_t { unknown, limb_root, limb_middle, limb_end, head, helper };

NamedPart named_part(std::string_view name);

/// 1 for a name that says left, -1 for right, otherwise 0.
float named_side(std::string_view name);

}  // namespace throng
