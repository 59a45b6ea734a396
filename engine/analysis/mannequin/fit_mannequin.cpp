#include "engine/analysis/mannequin/figure.h"
#include "engine/analysis/mannequin/mannequin.h"

namespace throng {
namespace {

/// What skinning does to a vertex: the weighted sum of its joints' transforms.
struct Blend {
    Vec3 x;
    Vec3 y;
    Vec3 z;
    Vec3 origin;

    Blend(const Vertex& vertex, PoseView transforms) {
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            const Transform& transform = transforms[vertex.joints[slot]];
            const float weight = vertex.weights[slot];
            x += transform.rotation * kLeft * weight;
            y += transform.rotation * kUp * weight;
            z += transform.rotation * kForward * weight;
            origin += transform.position * weight;
        }
    }

    float determinant() const { return dot(x, cross(y, z)); }
    Vec3 undo(Vec3 v) const {
        return Vec3{dot(v, cross(y, z)), dot(v, cross(z, x)), dot(v, cross(x, y))} / determinant();
    }
};

/// Moves vertices from the reference pose to where skinning must find them to bring them back there.
void carry_to_rest_pose(const Rig& rig, Mesh& mesh) {
    // Joints that rest turned far against each other blend to something too flat to undo.
    constexpr float kLeastVolume = 0.4F;
    const Pose rest = model_pose(rig.skeleton, rig.skeleton.rest);
    Pose to_reference = model_pose(rig.skeleton, rig.reference_pose);
    for (std::size_t joint = 0; joint < rest.size(); ++joint) {
        to_reference[joint] = to_reference[joint] * inverse(rest[joint]);
    }
    for (Vertex& vertex : mesh.vertices) {
        if (Blend(vertex, to_reference).determinant() < kLeastVolume) {
            vertex.weights = {1, 0, 0, 0};
        }
        const Blend blend(vertex, to_reference);
        vertex.position = blend.undo(vertex.position - blend.origin);
        vertex.normal = normalized(blend.undo(vertex.normal));
    }
}

}  // namespace

Model fit_mannequin(const Rig& rig) {
    const mannequin::Figure figure =
        rig.humanoid ? mannequin::humanoid_figure(rig) : mannequin::generic_figure(rig);
    Model model;
    const auto add = [&](std::span<const mannequin::Loft> lofts, const Material& material) {
        if (lofts.empty()) {
            return;
        }
        Mesh& mesh = model.meshes.emplace_back(mannequin::mesh_of(lofts));
        mesh.part = "Body";
        mesh.material = static_cast<int>(model.materials.size());
        model.materials.push_back(material);
        for (Vertex& vertex : mesh.vertices) {
            vertex.position.y = std::max(vertex.position.y, 0.0F);
        }
        carry_to_rest_pose(rig, mesh);
    };
    add(figure.top, {.name = "Top", .color = {0.16F, 0.36F, 0.62F, 1}, .varied = true});
    add(figure.legs, {.name = "Legs", .color = {0.07F, 0.085F, 0.12F, 1}, .varied = true});
    add(figure.bare, {.name = "Head, hands and feet", .color = {0.68F, 0.65F, 0.6F, 1}, .roughness = 0.55F});
    return model;
}

}  // namespace throng
