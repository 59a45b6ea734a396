// The shadows of props, as a picture taken along the sunlight. One look-up shades any point, so shadows
// fall on raised ground and on agents, and a software renderer can afford them.
#pragma once

#include <array>
#include <cstdint>

#include "ui/viewport/scenery.h"

namespace throng {

/// Towards the sun.
inline const Vec3 kSun = normalized(Vec3{-0.32F, 0.8F, 0.5F});

class ShadeMap {
public:
    /// A cell as the shaders read it.
    struct Texel {
        std::uint8_t cover = 0;  ///< How dark the level ground is there, with soft edges.
        std::uint8_t top = 0;    ///< The height of the highest thing on that sunbeam, within the map's range.
        std::array<std::uint8_t, 2> unused{};
    };

    /// No shade anywhere.
    ShadeMap() = default;
    /// The shade of the pieces that stay still, with room over the floor for the others.
    explicit ShadeMap(const Scenery& scenery);
    /// Adds the pieces that move.
    ShadeMap with_moving(const Scenery& scenery) const;

    /// 0 in the shade, 1 in the sun.
    float sunlight_at(Vec3 point) const;

    int width() const { return width_; }
    int height() const { return height_; }
    const std::vector<Texel>& texels() const { return texels_; }
    /// Where the sunbeam through the first cell's corner meets y = 0.
    Vec2 origin() const { return origin_; }
    float cell_m() const { return cell_m_; }
    /// What a `top` of 0 stands for, and how much higher 255 is.
    float lowest_m() const { return lowest_m_; }
    float range_m() const { return range_m_; }

private:
    struct Window {
        int left = 0;
        int top = 0;
        int right = 0;  ///< Past the last.
        int bottom = 0;
    };

    /// In cells, with the height as y.
    Vec3 on_map(Vec3 point) const;
    Window window_of(const SceneryPiece& piece) const;
    void draw(const SceneryPiece& piece);
    void draw_triangle(Vec3 a, Vec3 b, Vec3 c);
    void soften(const Window& window);

    int width_ = 1;
    int height_ = 1;
    Vec2 origin_;
    float cell_m_ = 1;
    float lowest_m_ = -1e4F;
    float range_m_ = 1;
    std::vector<Texel> texels_{1};
};

}  // namespace throng
