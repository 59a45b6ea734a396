#include "engine/analysis/mannequin/loft.h"

#include <functional>
#include <utility>

#include "engine/analysis/mannequin/hermite.h"

namespace throng::mannequin {
namespace {

bool is_tip(const Section& section) {
    return section.width == Vec3{};
}

Vec3 point_on(const Section& section, float angle) {
    const float across = std::cos(angle);
    const float deep = std::sin(angle);
    const float swell = 1 / std::sqrt(1 - 1.7F * section.boxiness * square(across * deep));
    return section.centre + (section.width * across + section.depth * deep) * swell;
}

/// The slope at `here` of a curve through three points, for a span that is `span` long. Sections are
/// unevenly spaced, and a slope that ignored that would make loops.
Vec3 slope_at(Vec3 before, Vec3 here, Vec3 after, float span) {
    return normalized(normalized(here - before, {}) + normalized(after - here, {}), {}) * span;
}

/// The smooth surface, at a place `along` it that counts sections.
Vec3 surface_point(const Loft& loft, float along, float angle) {
    const int last = static_cast<int>(loft.sections.size()) - 1;
    const int index = std::clamp(static_cast<int>(along), 0, last - 1);
    const auto point = [&](int at) {
        // Past a tip, the curve comes down the other side.
        const int end = std::clamp(at, 0, last);
        const bool over_tip = at != end && is_tip(loft.sections[end]);
        return over_tip ? point_on(loft.sections[2 * end - at], angle + kPi)
                        : point_on(loft.sections[end], angle);
    };
    const Vec3 from = point(index);
    const Vec3 to = point(index + 1);
    const float span = distance(from, to);
    return hermite(from, slope_at(point(index - 1), from, to, span), to,
                   slope_at(from, to, point(index + 2), span), along - static_cast<float>(index));
}

Vec3 surface_normal(const Loft& loft, float along, float angle) {
    constexpr float kStep = 0.05F;
    const auto last = static_cast<float>(loft.sections.size() - 1);
    const Vec3 around = surface_point(loft, along, angle + kStep) - surface_point(loft, along, angle - kStep);
    const Vec3 onwards = surface_point(loft, std::min(along + kStep, last), angle) -
                         surface_point(loft, std::max(along - kStep, 0.0F), angle);
    return normalized(cross(around, onwards));
}

void skin(const Loft& loft, Vertex& vertex) {
    std::vector<std::pair<float, int>> shares{{1.0F, loft.first_joint}};
    for (const Handover& handover : loft.handovers) {
        const float past = dot(vertex.position - handover.point, handover.onwards);
        const float taken = smoothstep(-handover.blend, handover.blend, past);
        for (auto& share : shares) {
            share.first *= 1 - taken;
        }
        shares.emplace_back(taken, handover.joint);
    }
    std::ranges::sort(shares, std::greater());
    shares.resize(vertex.weights.size());
    float total = 0;
    for (const auto& share : shares) {
        total += share.first;
    }
    for (std::size_t slot = 0; slot < shares.size(); ++slot) {
        vertex.weights[slot] = shares[slot].first / total;
        vertex.joints[slot] = static_cast<std::uint16_t>(shares[shares[slot].first > 0 ? slot : 0].second);
    }
}

/// A range of a mesh's vertices.
struct Ring {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    std::uint32_t operator[](std::uint32_t corner) const { return first + corner % count; }
};

Ring add_ring(const Loft& loft, float along, int sides, Mesh& mesh) {
    const auto index = static_cast<std::size_t>(along);
    const Section& section = loft.sections[index];
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    if (is_tip(section) && along == static_cast<float>(index)) {
        const Section& next = loft.sections[index == 0 ? 1 : index - 1];
        const Vec3 axis = normalized(cross(next.width, next.depth));
        skin(loft, mesh.vertices.emplace_back(Vertex{section.centre, index == 0 ? -axis : axis}));
        return {first, 1};
    }
    // A coarse polygon is drawn larger than the curve, so that it is as bulky.
    const float half_side = kPi / static_cast<float>(sides);
    const float swell = sides < 10 ? std::min(std::sqrt(2 * half_side / std::sin(2 * half_side)), 1.25F) : 1;
    for (int corner = 0; corner < sides; ++corner) {
        // A side, not a corner, lies underneath: soles are flat.
        const float angle = half_side * static_cast<float>(2 * corner + 1) - kPi / 2;
        const Vec3 position = mix(section.centre, surface_point(loft, along, angle), swell);
        skin(loft, mesh.vertices.emplace_back(Vertex{position, surface_normal(loft, along, angle)}));
    }
    return {first, static_cast<std::uint32_t>(sides)};
}

void join(Ring from, Ring to, std::vector<std::uint32_t>& triangles) {
    for (std::uint32_t corner = 0; corner < std::max(from.count, to.count); ++corner) {
        if (from.count > 1) {
            triangles.insert(triangles.end(), {from[corner], from[corner + 1], to[corner + 1]});
        }
        if (to.count > 1) {
            triangles.insert(triangles.end(), {from[corner], to[corner + 1], to[corner]});
        }
    }
}

void add_level(const Loft& loft, int level, Mesh& mesh) {
    std::vector<Ring> rings;
    const int smoothing = level == 0 ? loft.smoothing : 1;
    const int last = (static_cast<int>(loft.sections.size()) - 1) * smoothing;
    for (int ring = 0; ring <= last; ++ring) {
        if (loft.sections[ring / smoothing].coarsest_level >= level) {
            const float along = static_cast<float>(ring) / static_cast<float>(smoothing);
            rings.push_back(add_ring(loft, along, loft.sides[level], mesh));
        }
    }
    std::vector<std::uint32_t>& triangles = mesh.levels[level];
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        join(rings[ring - 1], rings[ring], triangles);
    }
    const Ring start = rings.front();
    for (std::uint32_t corner = 2; corner < start.count; ++corner) {
        triangles.insert(triangles.end(), {start[0], start[corner], start[corner - 1]});
    }
    const Ring end = rings.back();
    for (std::uint32_t corner = 2; corner < end.count; ++corner) {
        triangles.insert(triangles.end(), {end[0], end[corner - 1], end[corner]});
    }
}

}  // namespace

Mesh mesh_of(std::span<const Loft> lofts) {
    Mesh mesh;
    mesh.levels.resize(kLevelCount);
    for (int level = 0; level < kLevelCount; ++level) {
        for (const Loft& loft : lofts) {
            if (loft.sides[level] > 0) {
                add_level(loft, level, mesh);
            }
        }
    }
    return mesh;
}

}  // namespace throng::mannequin
