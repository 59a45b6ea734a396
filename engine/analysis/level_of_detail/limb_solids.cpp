#include "engine/analysis/level_of_detail/limb_solids.h"

#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

namespace throng::lod {
namespace {

/// The faces of one part that follow one joint, or several neighbouring ones.
struct Limb {
    std::vector<const Face*> faces;
    float area = 0;
    std::map<int, float> contacts;  ///< The area of skin shared with each other limb.
};

std::vector<Limb> limbs_by_joint(const Model& model, const Surface& surface) {
    std::vector<Limb> limbs;
    std::map<std::pair<std::string_view, int>, int> numbers;
    const auto limb_for = [&](const Face& face, int joint) {
        const auto [entry, is_new] =
            numbers.try_emplace({model.meshes[face.wedge.mesh].part, joint}, static_cast<int>(limbs.size()));
        limbs.resize(limbs.size() + (is_new ? 1 : 0));
        return entry->second;
    };
    for (const Face& face : surface.faces) {
        const int own = limb_for(face, main_joint(vertex_of(model, face.wedge)));
        limbs[own].faces.push_back(&face);
        limbs[own].area += face.area;
        for (const std::uint32_t point : face.points) {
            const Vertex& vertex = vertex_of(model, surface.wedges[point].front());
            for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
                const int other = vertex.weights[slot] > 0.1F ? limb_for(face, vertex.joints[slot]) : own;
                if (other != own) {
                    limbs[own].contacts[other] += face.area * vertex.weights[slot];
                    limbs[other].contacts[own] += face.area * vertex.weights[slot];
                }
            }
        }
    }
    return limbs;
}

void merge(std::vector<Limb>& limbs, int from, int into) {
    const Limb gone = std::exchange(limbs[from], {});
    limbs[into].faces.insert(limbs[into].faces.end(), gone.faces.begin(), gone.faces.end());
    limbs[into].area += gone.area;
    for (const auto& [other, area] : gone.contacts) {
        limbs[other].contacts.erase(from);
        if (other != into) {
            limbs[other].contacts[into] += area;
            limbs[into].contacts[other] += area;
        }
    }
}

/// Fingers join the hand, the hand the forearm, and so on.
void merge_smallest(std::vector<Limb>& limbs, std::size_t count, float size) {
    // Loose pieces with less area than this are left out.
    const float negligible = 0.05F * square(size) / static_cast<float>(count);
    std::set<std::pair<float, int>> waiting;
    for (int number = 0; number < std::ssize(limbs); ++number) {
        waiting.emplace(limbs[number].area, number);
    }
    while (!waiting.empty() && (waiting.size() > count || waiting.begin()->first < negligible)) {
        const int smallest = waiting.extract(waiting.begin()).value().second;
        Limb& limb = limbs[smallest];
        if (limb.contacts.empty()) {
            if (limb.area < negligible) {
                limb = {};
            }
            continue;
        }
        // A slight neighbour is preferred, or an arm would join the chest sooner than its own forearm.
        const int into = std::ranges::max_element(limb.contacts, {}, [&](const auto& contact) {
                             return contact.second / square(limbs[contact.first].area + negligible);
                         })->first;
        waiting.erase({limbs[into].area, into});
        merge(limbs, smallest, into);
        waiting.emplace(limbs[into].area, into);
    }
}

/// A limb's middle, and its directions of most and of next most spread.
struct Frame {
    Vec3 centre;
    std::array<Vec3, 3> axes;  ///< Right-handed.
    std::array<float, 3> spreads{};
};

Frame frame_of(const Surface& surface, const Limb& limb) {
    const auto mean = [&](const auto& value_at) {
        Vec3 sum;
        for (const Face* face : limb.faces) {
            for (const std::uint32_t point : face->points) {
                sum += value_at(surface.points[point]) * face->area;
            }
        }
        return sum / (3 * limb.area);
    };
    Frame frame{mean([](Vec3 at) { return at; })};
    const auto row = [&](Vec3 axis) {
        return mean([&](Vec3 at) { return (at - frame.centre) * dot(at - frame.centre, axis); }) /
               square(surface.size);
    };
    const std::array covariance{row(kLeft), row(kUp), row(kForward)};
    const auto stretched = [&](Vec3 v) {
        return covariance[0] * v.x + covariance[1] * v.y + covariance[2] * v.z;
    };
    // Few rounds of power iteration leave a round shape with the upright axes that they start from.
    constexpr int kRounds = 12;
    Vec3 along = normalized(Vec3{0.05F, 1, 0.03F});
    for (int round = 0; round < kRounds; ++round) {
        along = normalized(stretched(along), along);
    }
    Vec3 across = rotation_between(kUp, along) * kLeft;
    for (int round = 0; round < kRounds; ++round) {
        const Vec3 next = stretched(across) + across * 1e-6F;
        across = normalized(next - along * dot(next, along), across);
    }
    frame.axes = {along, across, cross(along, across)};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        frame.spreads[axis] = std::sqrt(std::max(dot(stretched(frame.axes[axis]), frame.axes[axis]), 1e-6F));
    }
    return frame;
}

/// The limb's furthest vertex towards a corner of the prism. It brings its skinning with it.
Vertex corner_of(const Model& model, const Surface& surface, const Limb& limb, const Frame& frame, float end,
                 float angle) {
    const Vec3 outwards = frame.axes[1] * (std::sin(angle) / frame.spreads[1]) -
                          frame.axes[2] * (std::cos(angle) / frame.spreads[2]);
    const Vec3 towards = frame.axes[0] * (1.3F * end / frame.spreads[0]) + outwards;
    std::uint32_t furthest = limb.faces.front()->points.front();
    for (const Face* face : limb.faces) {
        for (const std::uint32_t point : face->points) {
            furthest = dot(surface.points[point] - surface.points[furthest], towards) > 0 ? point : furthest;
        }
    }
    Vertex vertex = vertex_of(model, surface.wedges[furthest].front());
    // A prism whose corners lie on a round limb is thinner than it.
    const Vec3 offset = vertex.position - frame.centre;
    vertex.position += (offset - frame.axes[0] * dot(offset, frame.axes[0])) * 0.2F;
    vertex.normal = normalized(normalized(outwards) + frame.axes[0] * (0.4F * end));
    return vertex;
}

/// A face of the patch that shows most from a direction.
const Face& typical_face(const Limb& limb, Vec3 facing) {
    const auto shown = [facing](const Face* face) {
        return face->area * square(1 + dot(face->normal, facing));
    };
    std::map<std::uint32_t, float> patches;
    std::map<int, float> meshes;
    for (const Face* face : limb.faces) {
        patches[face->wedge.patch] += shown(face);
        meshes[face->wedge.mesh] += shown(face);
    }
    return **std::ranges::max_element(limb.faces, {}, [&](const Face* face) {
        return std::tuple(meshes[face->wedge.mesh], patches[face->wedge.patch], shown(face));
    });
}

/// The texture coordinates of a face's middle: its corners may lie on the border with another colour.
std::array<float, 2> middle_uv(const Model& model, const Surface& surface, const Face& face) {
    std::array<float, 2> uv{};
    for (const std::uint32_t point : face.points) {
        const std::vector<Wedge>& wedges = surface.wedges[point];
        const auto own = std::ranges::find(wedges, face.wedge.patch, &Wedge::patch);
        const Vertex& vertex = vertex_of(model, own != wedges.end() ? *own : face.wedge);
        uv = {uv[0] + vertex.uv[0] / 3, uv[1] + vertex.uv[1] / 3};
    }
    return uv;
}

void add_polygon(const Model& model, const Surface& surface, const Limb& limb, std::vector<Vertex> polygon,
                 std::vector<Triangle>& triangles) {
    Vec3 facing;
    for (const Vertex& vertex : polygon) {
        facing += vertex.normal;
    }
    const Face& look = typical_face(limb, normalized(facing));
    for (Vertex& vertex : polygon) {
        vertex.uv = middle_uv(model, surface, look);
    }
    for (std::size_t last = 2; last < polygon.size(); ++last) {
        triangles.push_back(
            {look.wedge.mesh,
             {{{.vertex = polygon[0]}, {.vertex = polygon[last - 1]}, {.vertex = polygon[last]}}}});
    }
}

/// The cheapest solid: an edge at each end of the limb, the one across the other.
void add_tetrahedron(const Model& model, const Surface& surface, const Limb& limb,
                     std::vector<Triangle>& triangles) {
    const Frame frame = frame_of(surface, limb);
    const auto at = [&](float end, float quarters) {
        return corner_of(model, surface, limb, frame, end, quarters * kPi / 2);
    };
    const std::array corners{at(-1, 1), at(-1, 3), at(1, 0), at(1, 2)};
    for (std::size_t away = 0; away < corners.size(); ++away) {
        std::vector<Vertex> face{corners[(away + 1) % 4], corners[(away + 2) % 4], corners[(away + 3) % 4]};
        const Vec3 normal = cross(face[1].position - face[0].position, face[2].position - face[0].position);
        if (dot(normal, corners[away].position - face[0].position) > 0) {
            std::swap(face[1], face[2]);
        }
        add_polygon(model, surface, limb, std::move(face), triangles);
    }
}

void add_prism(const Model& model, const Surface& surface, const Limb& limb, int sides,
               std::vector<Triangle>& triangles) {
    const Frame frame = frame_of(surface, limb);
    std::vector<Vertex> near;
    std::vector<Vertex> far;
    for (int corner = 0; corner < sides; ++corner) {
        const float angle = kPi * static_cast<float>(2 * corner + 1) / static_cast<float>(sides);
        near.push_back(corner_of(model, surface, limb, frame, -1, angle));
        far.push_back(corner_of(model, surface, limb, frame, 1, angle));
    }
    const auto add = [&](std::vector<Vertex> polygon) {
        add_polygon(model, surface, limb, std::move(polygon), triangles);
    };
    for (int corner = 0; corner < sides; ++corner) {
        const int next = (corner + 1) % sides;
        add({near[corner], near[next], far[next], far[corner]});
    }
    add(far);
    add({near.rbegin(), near.rend()});
}

}  // namespace

std::vector<Triangle> limb_solids(const Model& model, const Surface& surface, std::size_t count, int sides) {
    std::vector<Limb> limbs = limbs_by_joint(model, surface);
    merge_smallest(limbs, count, surface.size);
    std::erase_if(limbs, [](const Limb& limb) { return limb.area <= 0; });
    std::ranges::stable_sort(limbs, std::greater(), &Limb::area);
    constexpr std::size_t kOfTetrahedron = 4;
    const std::size_t of_prism = 4 * (static_cast<std::size_t>(sides) - 1);
    const std::size_t budget = (count + 2) * of_prism;
    std::vector<Triangle> triangles;
    for (std::size_t done = 0; done < limbs.size(); ++done) {
        if (triangles.size() + of_prism + (limbs.size() - done - 1) * kOfTetrahedron <= budget) {
            add_prism(model, surface, limbs[done], sides, triangles);
        } else {
            add_tetrahedron(model, surface, limbs[done], triangles);
        }
    }
    return triangles;
}

}  // namespace throng::lod
