#include "engine/analysis/level_of_detail/surface.h"

#include <map>
#include <numeric>
#include <tuple>

namespace throng::lod {
namespace {

/// Disjoint sets of the numbers below a count.
class Groups {
public:
    explicit Groups(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

    void join(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t root = find(b);
        parents_[find(a)] = root;
    }
    std::uint32_t find(std::uint32_t item) {
        while (parents_[item] != item) {
            parents_[item] = parents_[parents_[item]];
            item = parents_[item];
        }
        return item;
    }

private:
    std::vector<std::uint32_t> parents_;
};

/// The corners of all faces, three by three.
struct Corners {
    std::vector<Wedge> wedges;
    std::vector<std::uint32_t> places;  ///< The same for corners that may be welded.
};

std::uint32_t next_corner(std::uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

Corners gather_corners(const Model& model) {
    Corners corners;
    std::map<std::string, std::map<std::tuple<float, float, float, int>, std::uint32_t>> places_of_parts;
    std::uint32_t vertices_seen = 0;
    for (int number = 0; number < std::ssize(model.meshes); ++number) {
        const Mesh& mesh = model.meshes[number];
        if (mesh.levels.size() != 1) {
            continue;
        }
        auto& known = places_of_parts[mesh.part];
        std::vector<std::uint32_t> places;
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 at = vertex.position;
            places.push_back(
                known.try_emplace({at.x, at.y, at.z, main_joint(vertex)}, vertices_seen++).first->second);
        }
        const std::vector<std::uint32_t>& indices = mesh.levels.front();
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            const std::array face{indices[first], indices[first + 1], indices[first + 2]};
            if (places[face[0]] == places[face[1]] || places[face[1]] == places[face[2]] ||
                places[face[2]] == places[face[0]]) {
                continue;
            }
            for (const std::uint32_t index : face) {
                corners.wedges.push_back({number, index});
                corners.places.push_back(places[index]);
            }
        }
    }
    return corners;
}

/// Calls `join` with the first corners of two edges that run against each other. Each edge gets one partner
/// at most, because the simplifier will not touch an edge that has more.
template <typename Join>
void pair_edges(const Corners& corners, const Join& join) {
    // Edges that share vertices come together, so the two sides of a sheet do not get mixed up.
    using Key = std::tuple<std::uint32_t, std::uint32_t, int, std::uint32_t, std::uint32_t>;
    std::vector<Key> edges;
    for (std::uint32_t from = 0; from < corners.places.size(); ++from) {
        const std::uint32_t to = next_corner(from);
        const auto [low, high] = std::minmax(corners.places[from], corners.places[to]);
        edges.emplace_back(low, high, corners.wedges[from].mesh,
                           corners.wedges[from].index + corners.wedges[to].index, from);
    }
    std::ranges::sort(edges);
    for (std::size_t index = 0; index + 1 < edges.size(); ++index) {
        const std::uint32_t a = std::get<4>(edges[index]);
        const std::uint32_t b = std::get<4>(edges[index + 1]);
        if (corners.places[a] == corners.places[next_corner(b)] &&
            corners.places[b] == corners.places[next_corner(a)]) {
            join(a, b);
            ++index;
        }
    }
}

float size_of(std::span<const Vec3> points) {
    float size = 0;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const auto [low, high] = std::ranges::minmax(points, {}, axis);
        size = std::max(size, high.*axis - low.*axis);
    }
    return size;
}

}  // namespace

Surface surface_of(const Model& model) {
    const Corners corners = gather_corners(model);
    const std::size_t count = corners.wedges.size();
    Groups points(count);
    Groups patches(count / 3);
    const auto look_alike = [&](std::uint32_t a, std::uint32_t b) {
        const Wedge& first = corners.wedges[a];
        const Wedge& second = corners.wedges[b];
        return first.mesh == second.mesh && vertex_of(model, first).uv == vertex_of(model, second).uv;
    };
    pair_edges(corners, [&](std::uint32_t a, std::uint32_t b) {
        points.join(a, next_corner(b));
        points.join(b, next_corner(a));
        if (look_alike(a, next_corner(b)) && look_alike(b, next_corner(a))) {
            patches.join(a / 3, b / 3);
        }
    });

    Surface surface;
    surface.faces.resize(count / 3);
    surface.patch_areas.resize(count / 3);
    std::vector<std::uint32_t> numbers(count, UINT32_MAX);
    for (std::uint32_t corner = 0; corner < count; ++corner) {
        Wedge wedge = corners.wedges[corner];
        wedge.patch = patches.find(corner / 3);
        std::uint32_t& point = numbers[points.find(corner)];
        if (point == UINT32_MAX) {
            point = static_cast<std::uint32_t>(surface.points.size());
            surface.points.push_back(vertex_of(model, wedge).position);
            surface.wedges.emplace_back();
        }
        // The middle of a fan can have thousands, and a few are enough to choose from.
        constexpr std::size_t kMostWedges = 16;
        if (surface.wedges[point].size() < kMostWedges) {
            surface.wedges[point].push_back(wedge);
        }
        surface.faces[corner / 3].points[corner % 3] = point;
        surface.faces[corner / 3].wedge = wedge;
    }
    for (Face& face : surface.faces) {
        const Vec3 first = surface.points[face.points[0]];
        const Vec3 across =
            cross(surface.points[face.points[1]] - first, surface.points[face.points[2]] - first);
        face.normal = normalized(across);
        face.area = length(across) / 2;
        surface.patch_areas[face.wedge.patch] += face.area;
    }
    surface.size = count > 0 ? size_of(surface.points) : 0;
    return surface;
}

}  // namespace throng::lod
