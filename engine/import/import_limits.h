// What an asset may hold. Each limit is well above real use, and docs/limits.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/animation/soundness.h"

namespace throng {

inline constexpr std::uintmax_t kMaxImportBytes = (std::uintmax_t{2} << 30) - 1;
/// Joints times frames, over all of a file's clips: an hour at 120 Hz of 155 joints.
inline constexpr std::size_t kMaxKeys = std::size_t{1} << 26;
/// Of clips, meshes, materials or textures.
inline constexpr std::size_t kMaxListItems = 65536;
inline constexpr float kMaxClipSeconds = 4 * 3600;
inline constexpr float kMinFps = 0.5F;
inline constexpr float kMaxFps = 10'000;

}  // namespace throng
