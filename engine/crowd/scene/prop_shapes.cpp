#include "engine/crowd/scene/prop_shapes.h"

#include <span>

namespace throng {
namespace {

constexpr float kStairRise = 0.17F;
constexpr int kMostStairSteps = 200;

enum PropPaint { kOwnColour, kDarkMetal, kBark };

/// A convex solid.
struct Piece {
    PropPaint paint = kOwnColour;
    std::vector<std::vector<Vec3>> faces;
    bool smooth = false;  ///< Faces that meet at a shallow angle are shaded as one.
};

/// Joins rings of as many points each, and closes both ends.
Piece loft(const std::vector<std::vector<Vec3>>& rings, PropPaint paint, bool smooth = false) {
    Piece piece{paint, {rings.front(), rings.back()}, smooth};
    for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (std::size_t point = 0; point < rings[ring].size(); ++point) {
            const std::size_t next = (point + 1) % rings[ring].size();
            piece.faces.push_back(
                {rings[ring][point], rings[ring][next], rings[ring + 1][next], rings[ring + 1][point]});
        }
    }
    return piece;
}

/// An outline in y and z, drawn out along x.
Piece extrusion(std::vector<Vec3> outline, float from_x, float to_x, PropPaint paint = kOwnColour) {
    std::vector<Vec3> far_end = outline;
    for (std::size_t point = 0; point < outline.size(); ++point) {
        outline[point].x = from_x;
        far_end[point].x = to_x;
    }
    return loft({outline, far_end}, paint);
}

Piece block(Vec3 low, Vec3 high, PropPaint paint = kOwnColour) {
    return extrusion({{0, low.y, low.z}, {0, low.y, high.z}, {0, high.y, high.z}, {0, high.y, low.z}}, low.x,
                     high.x, paint);
}

std::vector<Vec3> ring_about(Vec3 middle, float radius, int sides, float turn = 0) {
    std::vector<Vec3> points(sides);
    for (int side = 0; side < sides; ++side) {
        const float angle = turn + 2 * kPi * static_cast<float>(side) / static_cast<float>(sides);
        points[side] = middle + at_height(heading_direction(angle) * radius);
    }
    return points;
}

Piece ball(Vec3 middle, float radius, float half_height, int sides, bool smooth) {
    const int bands = sides / 2;
    std::vector<std::vector<Vec3>> rings;
    for (int band = 0; band <= bands; ++band) {
        const float angle = kPi * static_cast<float>(band) / static_cast<float>(bands);
        const float across = band == 0 || band == bands ? 0 : radius * std::sin(angle);
        rings.push_back(
            ring_about(middle - kUp * (half_height * std::cos(angle)), across, sides, 9 * middle.x));
    }
    return loft(rings, kOwnColour, smooth);
}

std::vector<Piece> stair_pieces(int steps) {
    std::vector<Piece> pieces;
    const auto share = [&](int step) { return static_cast<float>(step) / static_cast<float>(steps); };
    pieces.reserve(steps);
    for (int step = 0; step < steps; ++step) {
        pieces.push_back(
            block({-0.5F, 0, share(step) - 0.5F}, {0.5F, share(step + 1), share(step + 1) - 0.5F}));
    }
    return pieces;
}

std::vector<Piece> bench_pieces() {
    const float seat = kSeatHeight / usual_size(Shape::bench).y;
    const float under = seat - 0.05F;
    // The back leans, and its slats lie on its two posts.
    const auto leaning = [&](float low, float high, float behind, float depth) {
        const auto z = [&](float y) { return mix(-0.27F, -0.42F, (y - under) / (1 - under)) - behind; };
        return std::vector<Vec3>{
            {0, low, z(low)}, {0, high, z(high)}, {0, high, z(high) + depth}, {0, low, z(low) + depth}};
    };
    std::vector<Piece> pieces;
    for (const float z : {-0.26F, 0.0F, 0.26F}) {
        pieces.push_back(block({-0.5F, under, z}, {0.5F, seat, z + 0.24F}));
    }
    for (const float y : {0.66F, 0.85F}) {
        pieces.push_back(extrusion(leaning(y, y + 0.15F, 0, 0.06F), -0.5F, 0.5F));
    }
    for (const float x : {-0.43F, 0.40F}) {
        pieces.push_back(block({x, 0, 0.34F}, {x + 0.03F, under, 0.43F}, kDarkMetal));
        pieces.push_back(block({x, 0, -0.35F}, {x + 0.03F, under, -0.26F}, kDarkMetal));
        pieces.push_back(block({x, under - 0.06F, -0.26F}, {x + 0.03F, under, 0.34F}, kDarkMetal));
        pieces.push_back(extrusion(leaning(under, 1, 0.08F, 0.08F), x, x + 0.03F, kDarkMetal));
    }
    return pieces;
}

std::vector<Piece> shelter_pieces() {
    const auto rectangle = [](float y, float x, float z) {
        return std::vector<Vec3>{{-x, y, -z}, {-x, y, z}, {x, y, z}, {x, y, -z}};
    };
    std::vector<Piece> pieces{
        loft({rectangle(0.83F, 0.5F, 0.5F), rectangle(0.855F, 0.5F, 0.5F), rectangle(1, 0.2F, 0.02F)},
             kOwnColour),
        block({-0.462F, 0.79F, -0.456F}, {0.462F, 0.83F, 0.456F}, kDarkMetal)};
    for (const float x : {-0.46F, 0.438F}) {
        for (const float z : {-0.453F, 0.42F}) {
            pieces.push_back(block({x, 0, z}, {x + 0.022F, 0.79F, z + 0.033F}, kDarkMetal));
        }
    }
    return pieces;
}

std::vector<Piece> tree_pieces() {
    return {loft({ring_about({}, 0.06F, 7), ring_about({0, 0.6F, 0}, 0.03F, 7)}, kBark),
            ball({0, 0.75F, 0}, 0.38F, 0.25F, 10, false), ball({0.23F, 0.6F, 0.08F}, 0.27F, 0.16F, 8, false),
            ball({-0.2F, 0.62F, 0.2F}, 0.28F, 0.16F, 8, false),
            ball({-0.08F, 0.58F, -0.24F}, 0.26F, 0.15F, 8, false)};
}

std::vector<Piece> pieces_of(Shape shape, int steps) {
    switch (shape) {
        case Shape::box:
            return {block({-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F})};
        case Shape::cylinder:
            return {loft({ring_about({}, 0.5F, 24), ring_about(kUp, 0.5F, 24)}, kOwnColour, true)};
        case Shape::sphere:
            return {ball({0, 0.5F, 0}, 0.5F, 0.5F, 20, true)};
        case Shape::ramp:
            return {extrusion({{0, 0, -0.5F}, {0, 0, 0.5F}, {0, 1, 0.5F}}, -0.5F, 0.5F)};
        case Shape::stairs:
            return stair_pieces(std::clamp(steps, 1, kMostStairSteps));
        case Shape::bench:
            return bench_pieces();
        case Shape::shelter:
            return shelter_pieces();
        case Shape::tree:
            return tree_pieces();
        default:
            return {};
    }
}

std::vector<Vec3> corners_of(const Piece& piece) {
    std::vector<Vec3> corners;
    for (const std::vector<Vec3>& face : piece.faces) {
        for (const Vec3 corner : face) {
            if (std::find(corners.begin(), corners.end(), corner) == corners.end()) {
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

/// Its faces as triangles that face outwards, less those with no area.
std::vector<Vertex> outward_triangles(const Piece& piece) {
    const std::vector<Vec3> corners = corners_of(piece);
    Vec3 middle;
    for (const Vec3 corner : corners) {
        middle += corner / static_cast<float>(corners.size());
    }
    std::vector<Vertex> vertices;
    for (const std::vector<Vec3>& face : piece.faces) {
        for (std::size_t corner = 1; corner + 1 < face.size(); ++corner) {
            const Vec3 normal = normalized(cross(face[corner] - face[0], face[corner + 1] - face[0]), {});
            const bool outward = dot(normal, face[0] - middle) > 0;
            for (const Vec3 point :
                 {face[0], face[outward ? corner : corner + 1], face[outward ? corner + 1 : corner]}) {
                if (normal != Vec3{}) {
                    vertices.push_back({point, outward ? normal : -normal});
                }
            }
        }
    }
    return vertices;
}

Vec3 smoothed_normal(const Vertex& vertex, std::span<const Vertex> all) {
    Vec3 sum;
    Vec3 last;
    for (const Vertex& other : all) {
        // The two halves of a face count once.
        if (other.position == vertex.position && dot(other.normal, vertex.normal) > 0.8F &&
            dot(other.normal, last) < 0.9999F) {
            sum += other.normal;
            last = other.normal;
        }
    }
    return normalized(sum);
}

Material material_of(PropPaint paint) {
    switch (paint) {
        case kDarkMetal:
            return {.name = "Frame", .color = {0.045F, 0.05F, 0.06F, 1}, .roughness = 0.5F};
        case kBark:
            return {.name = "Bark", .color = {0.16F, 0.09F, 0.05F, 1}, .roughness = 0.95F};
        default:
            return {.name = "Prop", .color = {1, 1, 1, 1}, .roughness = 0.85F, .varied = true};
    }
}

}  // namespace

Vec3 usual_size(Shape shape) {
    switch (shape) {
        case Shape::cylinder:
            return {1, 2, 1};
        case Shape::ramp:
            return {2.4F, 1, 5};
        case Shape::stairs:
            return {2.4F, 1, 1.8F};
        case Shape::bench:
            return {1.8F, 0.85F, 0.55F};
        case Shape::shelter:
            return {6, 3.2F, 4};
        case Shape::tree:
            return {3.4F, 5.2F, 3.4F};
        default:
            return {1, 1, 1};
    }
}

Vec3 usual_colour(Shape shape) {
    switch (shape) {
        case Shape::bench:
            return {0.42F, 0.22F, 0.09F};
        case Shape::shelter:
            return {0.1F, 0.26F, 0.3F};
        case Shape::tree:
            return {0.13F, 0.32F, 0.1F};
        case Shape::model:
            return {1, 1, 1};
        default:
            return {0.52F, 0.5F, 0.46F};
    }
}

int stair_steps(float height_m) {
    const float steps = std::round(height_m / kStairRise);
    return steps > 1 ? static_cast<int>(std::min(steps, static_cast<float>(kMostStairSteps))) : 1;
}

Model prop_model(Shape shape, int steps) {
    const std::vector<Piece> pieces = pieces_of(shape, steps);
    Model model;
    for (const PropPaint paint : {kOwnColour, kDarkMetal, kBark}) {
        Mesh mesh{material_of(paint).name, static_cast<int>(model.materials.size()), {}, {{}}};
        for (const Piece& piece : pieces) {
            const std::vector<Vertex> vertices =
                piece.paint == paint ? outward_triangles(piece) : std::vector<Vertex>{};
            for (const Vertex& vertex : vertices) {
                mesh.levels[0].push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(
                    {vertex.position, piece.smooth ? smoothed_normal(vertex, vertices) : vertex.normal});
            }
        }
        if (!mesh.vertices.empty()) {
            model.meshes.push_back(std::move(mesh));
            model.materials.push_back(material_of(paint));
        }
    }
    return model;
}

std::shared_ptr<const Model> prop_model(const Prop& prop, const PropModels& models) {
    if (prop.shape != Shape::model) {
        return std::make_shared<const Model>(prop_model(prop.shape, stair_steps(prop.place.size.y)));
    }
    const auto found = models.find(prop.model);
    return found == models.end() ? nullptr : found->second;
}

std::vector<std::vector<Vec3>> prop_hulls(Shape shape, int steps) {
    const std::vector<Piece> pieces = pieces_of(shape, steps);
    std::vector<std::vector<Vec3>> hulls(pieces.size());
    std::transform(pieces.begin(), pieces.end(), hulls.begin(), corners_of);
    return hulls;
}

void append_triangles(const Model& model, const PropPlace& place, std::vector<Triangle>& triangles) {
    const bool mirrored = place.size.x * place.size.y * place.size.z < 0;
    for (const Mesh& mesh : model.meshes) {
        const std::vector<std::uint32_t>& indices = mesh.levels.front();
        const auto corner = [&](std::size_t index) {
            const Vec3 own = mesh.vertices[indices[index]].position;
            return place.rotation * Vec3{own.x * place.size.x, own.y * place.size.y, own.z * place.size.z} +
                   place.position;
        };
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            triangles.push_back(
                {corner(first), corner(first + (mirrored ? 2 : 1)), corner(first + (mirrored ? 1 : 2))});
        }
    }
}

bool is_fixed_obstacle(const Prop& prop) {
    return prop.solid && prop.mass_kg <= 0 &&
           std::all_of(prop.keys.begin(), prop.keys.end(), [&](const PropKey& key) {
               return key.place.position == prop.place.position &&
                      key.place.rotation == prop.place.rotation && key.place.size == prop.place.size;
           });
}

}  // namespace throng
