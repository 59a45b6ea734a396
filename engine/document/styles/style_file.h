// A style in a file of its own, to share between projects.
#pragma once

#include <filesystem>
#include <string>

#include "engine/animation/style/style.h"

namespace throng {

inline constexpr int kStyleFormatVersion = 1;
inline constexpr const char* kStyleFileEnding = ".throng-style.json";
inline constexpr std::size_t kMaxStyleFileBytes = std::size_t{16} << 20;

struct NamedStyle {
    std::string name;
    Style style;
};

/// By its ending, in any case.
bool is_style_file(const std::filesystem::path& path);

Result<> save_style(const NamedStyle& style, const std::filesystem::path& path);

/// A style that has no name takes its file's.
Result<NamedStyle> load_style(const std::filesystem::path& path);

}  // namespace throng
