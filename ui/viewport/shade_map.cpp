#include "ui/viewport/shade_map.h"

namespace throng {
namespace {

constexpr int kMostShadeCells = 1024;  // Along a side.
constexpr float kFinestCellM = 0.05F;
constexpr int kShadeBorder = 4;  // Cells that stay clear, since a look-up beyond the map reads its edge.
constexpr float kHeadroomM = 4;  // For props that move.
constexpr float kFlatM = 0.08F;  // What is no higher than this leaves the level ground in the sun.
constexpr float kSkinDeepM = 0.15F;

Vec2 down_the_beam(Vec3 point) {
    return on_ground(point - kSun * (point.y / kSun.y));
}

}  // namespace

ShadeMap::ShadeMap(const Scenery& scenery) {
    Bounds world = scenery.bounds();
    if (scenery.pieces.empty()) {
        return;
    }
    world.high.y += kHeadroomM;
    Bounds flat;
    for (int corner = 0; corner < 8; ++corner) {
        flat.add(at_height(down_the_beam(world.corner(corner))));
    }
    constexpr int kInner = kMostShadeCells - 2 * kShadeBorder;
    cell_m_ = std::max(std::max(flat.size().x, flat.size().z) / kInner, kFinestCellM);
    width_ = static_cast<int>(flat.size().x / cell_m_) + 2 * kShadeBorder;
    height_ = static_cast<int>(flat.size().z / cell_m_) + 2 * kShadeBorder;
    origin_ = on_ground(flat.low) - Vec2{1, 1} * (kShadeBorder * cell_m_);
    lowest_m_ = std::min(world.low.y, 0.0F);
    range_m_ = std::max(world.high.y, 0.0F) - lowest_m_ + 1;
    texels_.assign(static_cast<std::size_t>(width_) * height_, {});
    for (const SceneryPiece& piece : scenery.pieces) {
        if (!piece.moves) {
            draw(piece);
        }
    }
    soften({1, 1, width_ - 1, height_ - 1});
}

ShadeMap ShadeMap::with_moving(const Scenery& scenery) const {
    ShadeMap whole = *this;
    for (const SceneryPiece& piece : scenery.pieces) {
        if (piece.moves) {
            whole.draw(piece);
            whole.soften(window_of(piece));
        }
    }
    return whole;
}

float ShadeMap::sunlight_at(Vec3 point) const {
    const Vec3 place = on_map(point) - Vec3{0.5F, 0, 0.5F};
    if (!(place.x >= 0 && place.z >= 0 && place.x < static_cast<float>(width_ - 1) &&
          place.z < static_cast<float>(height_ - 1))) {
        return 1;
    }
    const auto column = static_cast<std::size_t>(place.x);
    const auto row = static_cast<std::size_t>(place.z);
    const auto lit = [&](std::size_t across, std::size_t down) {
        const float top_m =
            lowest_m_ +
            range_m_ / 255 * static_cast<float>(texels_[(row + down) * width_ + column + across].top);
        return top_m > point.y + kSkinDeepM ? 0.0F : 1.0F;
    };
    const float across = place.x - static_cast<float>(column);
    return mix(mix(lit(0, 0), lit(1, 0), across), mix(lit(0, 1), lit(1, 1), across),
               place.z - static_cast<float>(row));
}

Vec3 ShadeMap::on_map(Vec3 point) const {
    return at_height((down_the_beam(point) - origin_) / cell_m_, point.y);
}

ShadeMap::Window ShadeMap::window_of(const SceneryPiece& piece) const {
    Bounds flat;
    for (int corner = 0; corner < 8; ++corner) {
        flat.add(on_map(piece.place * piece.form->bounds.corner(corner)));
    }
    const auto within = [](float cell, int cells) {
        return static_cast<int>(std::max(std::min(cell, static_cast<float>(cells - 1)), 1.0F));
    };
    return {within(flat.low.x - 2, width_), within(flat.low.z - 2, height_), within(flat.high.x + 3, width_),
            within(flat.high.z + 3, height_)};
}

void ShadeMap::draw(const SceneryPiece& piece) {
    std::vector<Vec3> corners;
    for (const Mesh& mesh : piece.form->model->meshes) {
        corners.clear();
        for (const Vertex& vertex : mesh.vertices) {
            corners.push_back(on_map(piece.place * vertex.position));
        }
        const std::vector<std::uint32_t>& indices = mesh.levels.front();
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            draw_triangle(corners[indices[first]], corners[indices[first + 1]], corners[indices[first + 2]]);
        }
    }
}

void ShadeMap::draw_triangle(Vec3 a, Vec3 b, Vec3 c) {
    // The first cell whose middle is past a coordinate.
    const auto cell_from = [](float place, int cells) {
        const auto last = static_cast<float>(cells) - kShadeBorder / 2.0F;
        return static_cast<int>(std::ceil(std::min(std::max(place - 0.5F, kShadeBorder / 2.0F), last)));
    };
    std::array<Vec3, 3> corners{a, b, c};
    std::sort(corners.begin(), corners.end(), [](Vec3 one, Vec3 other) { return one.z < other.z; });
    const int end = cell_from(corners[2].z, height_);
    for (int row = cell_from(corners[0].z, height_); row < end; ++row) {
        const float z = static_cast<float>(row) + 0.5F;
        const auto cut = [&](int from, int to) {
            return mix(corners[from], corners[to],
                       saturate((z - corners[from].z) / std::max(corners[to].z - corners[from].z, 1e-6F)));
        };
        Vec3 left = cut(0, 2);
        Vec3 right = z < corners[1].z ? cut(0, 1) : cut(1, 2);
        if (left.x > right.x) {
            std::swap(left, right);
        }
        const float slope = (right.y - left.y) / std::max(right.x - left.x, 1e-6F);
        const int past = cell_from(right.x, width_);
        for (int column = cell_from(left.x, width_); column < past; ++column) {
            const float y = left.y + slope * (static_cast<float>(column) + 0.5F - left.x);
            std::uint8_t& top = texels_[static_cast<std::size_t>(row) * width_ + column].top;
            top = std::max(top, static_cast<std::uint8_t>(255 * saturate((y - lowest_m_) / range_m_)));
        }
    }
}

void ShadeMap::soften(const Window& window) {
    const auto flat = static_cast<int>(255 * saturate((kFlatM - lowest_m_) / range_m_));
    for (int row = window.top; row < window.bottom; ++row) {
        Texel* const line = &texels_[static_cast<std::size_t>(row) * width_];
        const auto covered = [&](int column) {
            return static_cast<int>(line[column - width_].top > flat) +
                   static_cast<int>(line[column].top > flat) +
                   static_cast<int>(line[column + width_].top > flat);
        };
        int before = covered(window.left - 1);
        int here = covered(window.left);
        for (int column = window.left; column < window.right; ++column) {
            const int after = covered(column + 1);
            line[column].cover = static_cast<std::uint8_t>((before + here + after) * 255 / 9);
            before = here;
            here = after;
        }
    }
}

}  // namespace throng
