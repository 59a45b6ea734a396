// The styles that every project has. They are made by code, and never stored.
#pragma once

#include <array>
#include <memory>
#include <string_view>

namespace throng {

struct Style;

/// A project's own style of the same name takes a built-in one's place.
inline constexpr std::array<std::string_view, 9> kBuiltInStyleNames{
    "happy", "sad", "angry", "afraid", "tired", "proud", "old", "drunk", "injured"};

/// Null for any other name.
std::shared_ptr<const Style> built_in_style(std::string_view name);

/// The slight, endless movements that variation adds to everyone.
const Style& fidgeting_style();

}  // namespace throng
