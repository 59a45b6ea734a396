#pragma once

#include <optional>
#include <string>

namespace throng::model_reader {

inline constexpr int kMaxImageSide = 16384;

/// A PNG or JPEG file as it is, and a TGA, BMP, GIF or PSD file as PNG. None for anything else.
std::optional<std::string> as_png_or_jpeg(std::string bytes);

}  // namespace throng::model_reader
