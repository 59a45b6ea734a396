#include "ui/viewport/figures.h"

namespace throng {
namespace {

constexpr float kSpeckPx = 9;
// No lack of triangles makes a speck of a figure whose limbs can be told apart.
constexpr float kLargestSpeckPx = 30;
constexpr float kTrianglesPerPx2 = 0.08F;  // For the square of a figure's size, at a boost of 1.
constexpr float kLeastBoost = 0.2F;
constexpr float kMostBoost = 3.5F;  // About a triangle for each pixel.
constexpr float kStickiness = 1.12F;
constexpr float kNearMissPx = 8;

int level_for(const DrawnBody& body, float size_px, float boost) {
    if (size_px * std::min(boost, 1.0F) < kSpeckPx && size_px < kLargestSpeckPx) {
        return kSpeck;
    }
    const float wanted = square(size_px * boost) * kTrianglesPerPx2;
    int level = 0;
    while (level + 1 < body.level_count() &&
           square(wanted) < static_cast<float>(body.triangles[level]) * body.triangles[level + 1]) {
        ++level;
    }
    return level;
}

float surface_distance(const SceneFigure& figure, Vec3 eye, Vec3 ray) {
    const DrawnBody& body = *figure.body;
    const Transform to_model = inverse(figure.to_world());
    const Vec3 origin = to_model * eye;
    const Vec3 direction = to_model.rotation * ray;
    float nearest_m = kRayMiss;
    std::vector<Vec3> points;
    for (const BodyPiece& piece : body.pieces) {
        if (piece.level != std::min(1, body.level_count() - 1) ||
            !shows_part(body.character, piece.part, figure.look)) {
            continue;
        }
        points.clear();
        for (const BodyVertex& vertex : piece.vertices) {
            points.push_back(skinned_position(body, vertex, figure.pose));
        }
        for (std::size_t first = 0; first + 2 < piece.indices.size(); first += 3) {
            nearest_m = std::min(nearest_m, triangle_distance(origin, direction, points[piece.indices[first]],
                                                              points[piece.indices[first + 1]],
                                                              points[piece.indices[first + 2]]));
        }
    }
    return nearest_m;
}

/// From a pixel to an upright column that stands in for the figure; negative inside it.
float gap_px(const SceneFigure& figure, const Projection& projection, Pixel pixel) {
    const Vec3 pelvis = figure.pelvis();
    const Vec3 foot = at_height(on_ground(pelvis), figure.elevation);
    return gap_to_stroke_px(pixel, projection.pixel_of(foot),
                            projection.pixel_of(foot + kUp * figure.height_m())) -
           0.12F * figure.body->size_m * projection.pixels_per_metre(pelvis);
}

}  // namespace

std::span<const Sighting> DetailChooser::choose(std::span<const SceneFigure> figures,
                                                const Projection& projection, const Quality& quality) {
    levels_.resize(figures.size(), kSpeck);
    sightings_.clear();
    for (int index = 0; index < std::ssize(figures); ++index) {
        const DrawnBody& body = *figures[index].body;
        const Vec3 pelvis = figures[index].pelvis();
        const float scale = figures[index].scale;
        const float reach_m = scale * (body.reach_m + (quality.cast_shadows ? body.size_m / 2 : 0));
        if (!quality.reduces || projection.sees(pelvis, reach_m)) {
            const float size_px = scale * body.size_m * projection.pixels_per_metre(pelvis);
            sightings_.push_back({index, 0, size_px * std::min(quality.density, 1.0F)});
        }
    }
    if (!quality.reduces) {
        return sightings_;
    }
    std::sort(sightings_.begin(), sightings_.end(),
              [](const Sighting& a, const Sighting& b) { return a.size_px > b.size_px; });

    int triangles = assign_levels(figures);
    while (triangles < quality.triangles / 4 * 3 && boost_ < kMostBoost) {
        boost_ = std::min(boost_ * 1.04F, kMostBoost);
        triangles = assign_levels(figures);
    }
    while (triangles > quality.triangles && boost_ > kLeastBoost) {
        boost_ /= 1.04F;
        triangles = assign_levels(figures);
    }
    for (const Sighting& sighting : sightings_) {
        levels_[sighting.figure] = sighting.level;
    }
    return sightings_;
}

int DetailChooser::assign_levels(std::span<const SceneFigure> figures) {
    std::int64_t triangles = 0;
    for (Sighting& sighting : sightings_) {
        const DrawnBody& body = *figures[sighting.figure].body;
        const int finest = level_for(body, sighting.size_px * kStickiness, boost_);
        const int coarsest = level_for(body, sighting.size_px / kStickiness, boost_);
        sighting.level = std::clamp(levels_[sighting.figure], finest, coarsest);
        if (sighting.level != kSpeck) {
            sighting.level = std::min(sighting.level, body.level_count() - 1);
            triangles += body.triangles[sighting.level];
        }
    }
    return static_cast<int>(std::min<std::int64_t>(triangles, std::numeric_limits<int>::max()));
}

// Möller and Trumbore's test.
float triangle_distance(Vec3 origin, Vec3 direction, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 across = cross(direction, c - a);
    const float determinant = dot(b - a, across);
    if (std::abs(determinant) < 1e-12F) {
        return kRayMiss;
    }
    const Vec3 along = cross(origin - a, b - a);
    const float u = dot(origin - a, across) / determinant;
    const float v = dot(direction, along) / determinant;
    const float distance_m = dot(c - a, along) / determinant;
    return u >= 0 && v >= 0 && u + v <= 1 && distance_m > 0 ? distance_m : kRayMiss;
}

int pick_figure(std::span<const SceneFigure> figures, const Projection& projection, Pixel pixel) {
    const Vec3 ray = projection.ray_through(pixel);
    int hit = -1;
    float hit_m = kRayMiss;
    int beside = -1;
    float beside_px = kNearMissPx;
    for (int index = 0; index < std::ssize(figures); ++index) {
        const SceneFigure& figure = figures[index];
        const Vec3 to_pelvis = figure.pelvis() - projection.eye();
        const float along_m = dot(to_pelvis, ray);
        if (along_m <= 0) {
            continue;
        }
        if (length(cross(to_pelvis, ray)) < figure.body->reach_m && along_m - figure.body->reach_m < hit_m) {
            if (const float distance_m = surface_distance(figure, projection.eye(), ray);
                distance_m < hit_m) {
                hit = index;
                hit_m = distance_m;
            }
        }
        if (projection.depth(figure.pelvis()) > figure.body->reach_m) {
            if (const float gap = gap_px(figure, projection, pixel); gap < beside_px) {
                beside = index;
                beside_px = gap;
            }
        }
    }
    return hit >= 0 ? hit : beside;
}

}  // namespace throng
