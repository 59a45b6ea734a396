#include "app/model_reader/meshes.h"

#include <assimp/mesh.h>

#include <span>
#include <unordered_map>

#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

/// Carries a mesh's vertices to the rest pose.
struct Carrier {
    int joint = 0;
    Affine to_model;
    aiMatrix3x3t<double> for_normals;
    bool mirrors = false;

    Carrier(int by_joint, const Affine& matrix)
        : joint(std::max(by_joint, 0)),
          to_model(matrix),
          for_normals(inverted(matrix).Transpose()),
          mirrors(matrix.Determinant() < 0) {}
};

struct Influence {
    float weight = 0;
    int carrier = 0;
};

/// The heaviest first.
using Influences = std::array<Influence, 4>;

/// One for each bone, and a last one for vertices that no bone moves.
std::vector<Carrier> carriers_of(const MeshInstance& instance, const Rigging& rigging) {
    const Carrier rigid(rigging.carriers[instance.node], rigging.rest[instance.node]);
    std::vector<Carrier> carriers;
    for (const int node : instance.bones) {
        const Affine to_bone = instance.mesh->mBones[carriers.size()]->mOffsetMatrix;
        carriers.push_back(node == kNoNode ? rigid
                                           : Carrier(rigging.carriers[node], rigging.rest[node] * to_bone));
    }
    const auto top = std::min_element(carriers.begin(), carriers.end(),
                                      [](const Carrier& a, const Carrier& b) { return a.joint < b.joint; });
    carriers.push_back(top == carriers.end() ? rigid : *top);
    return carriers;
}

std::vector<Influences> influences_of(const aiMesh& mesh) {
    std::vector<Influences> all(mesh.mNumVertices);
    for (unsigned bone = 0; bone < mesh.mNumBones; ++bone) {
        for (const aiVertexWeight& pull :
             std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights)) {
            Influence next{pull.mWeight, static_cast<int>(bone)};
            for (Influence& slot : all.at(pull.mVertexId)) {
                if (next.weight > slot.weight) {
                    std::swap(next, slot);
                }
            }
        }
    }
    for (Influences& influences : all) {
        if (influences[0].weight == 0) {
            influences[0] = {1, static_cast<int>(mesh.mNumBones)};
        }
    }
    return all;
}

Vertex place_vertex(const aiMesh& mesh, unsigned index, const Influences& influences,
                    std::span<const Carrier> carriers) {
    float total = 0;
    for (const Influence& influence : influences) {
        total += influence.weight;
    }
    Vertex vertex;
    Point position;
    for (std::size_t slot = 0; slot < influences.size() && influences[slot].weight > 0; ++slot) {
        const Carrier& carrier = carriers[influences[slot].carrier];
        const float weight = influences[slot].weight / total;
        vertex.joints[slot] = static_cast<std::uint16_t>(carrier.joint);
        vertex.weights[slot] = weight;
        position += carrier.to_model * Point(mesh.mVertices[index]) * static_cast<double>(weight);
        if (mesh.HasNormals()) {
            vertex.normal +=
                to_vec3((carrier.for_normals * Point(mesh.mNormals[index])).Normalize()) * weight;
        }
    }
    vertex.position = to_vec3(position);
    vertex.normal = is_finite(vertex.normal) ? normalized(vertex.normal, {}) : Vec3{};
    return vertex;
}

/// Gives the vertices that have no normal the mean of their triangles'.
void fill_normals(Mesh& mesh) {
    const std::vector<std::uint32_t>& corners = mesh.levels[0];
    std::vector<Vec3> sums(mesh.vertices.size());
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const auto at = [&](int corner) { return mesh.vertices[corners[first + corner]].position; };
        const Vec3 area = cross(at(1) - at(0), at(2) - at(0));
        for (int corner = 0; corner < 3; ++corner) {
            sums[corners[first + corner]] += area;
        }
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        Vec3& normal = mesh.vertices[index].normal;
        normal = normal == Vec3{} ? normalized(sums[index]) : normal;
    }
}

struct VertexHash {
    std::size_t operator()(const Vertex& vertex) const {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(&vertex), sizeof vertex});
    }
};

Mesh read_mesh(const MeshInstance& instance, const Rigging& rigging, Materials& materials) {
    const aiMesh& source = *instance.mesh;
    const std::vector<Carrier> carriers = carriers_of(instance, rigging);
    const std::vector<Influences> influences = influences_of(source);
    const Surface surface = materials.surface_of(source);
    Mesh mesh{{}, surface.material, {}, {{}}};
    std::unordered_map<Vertex, std::uint32_t, VertexHash> welded;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        const bool mirrored = carriers[influences.at(face.mIndices[0])[0].carrier].mirrors;
        for (const int corner : {0, mirrored ? 2 : 1, mirrored ? 1 : 2}) {
            const unsigned index = face.mIndices[corner];
            Vertex vertex = place_vertex(source, index, influences.at(index), carriers);
            vertex.uv = surface.uv_at(source, index);
            if (rigging.nodes.empty()) {
                vertex.weights = {};
            }
            const auto [found, is_new] = welded.emplace(vertex, mesh.vertices.size());
            if (is_new) {
                mesh.vertices.push_back(vertex);
            }
            mesh.levels[0].push_back(found->second);
        }
    }
    fill_normals(mesh);
    return mesh;
}

}  // namespace

std::vector<Mesh> read_meshes(const Scene& scene, const Rigging& rigging, Materials& materials) {
    std::vector<Mesh> meshes;
    UniqueNames names;
    std::string part;
    int part_node = kNoNode;
    for (const MeshInstance& instance : scene.meshes) {
        Mesh mesh = read_mesh(instance, rigging, materials);
        if (mesh.vertices.empty()) {
            continue;
        }
        if (instance.node != part_node) {
            part_node = instance.node;
            const std::string& node_name = scene.nodes[part_node].name;
            part = names.claim(printable(node_name.empty() ? "Part" : node_name));
        }
        mesh.part = part;
        meshes.push_back(std::move(mesh));
    }
    return meshes;
}

}  // namespace throng::model_reader
