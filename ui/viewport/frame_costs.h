#pragma once

#include <cstdint>

namespace throng {

/// What one frame of a view took.
struct FrameCosts {
    int meshes = 0;  ///< Figures drawn as meshes, which are those whose bones were uploaded.
    int specks = 0;
    int bones = 0;               ///< Uploaded.
    std::int64_t triangles = 0;  ///< Of figures, their shadows and props.
    int draw_calls = 0;
    float seconds = 0;  ///< From the start of its work until the whole window was on the screen.
};

}  // namespace throng
