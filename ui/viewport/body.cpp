#include "ui/viewport/body.h"

#include <algorithm>

namespace throng {
namespace {

constexpr std::uint32_t kUnused = 0xFFFFFFFF;

/// The faces of a closed surface cancel out; those of a sheet, such as a cape, do not.
bool is_sheet(const Mesh& mesh) {
    const std::vector<std::uint32_t>& indices = mesh.levels.front();
    Vec3 sum;
    float area = 0;
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const Vec3 corner = mesh.vertices[indices[first]].position;
        const Vec3 face = cross(mesh.vertices[indices[first + 1]].position - corner,
                                mesh.vertices[indices[first + 2]].position - corner);
        sum += face;
        area += length(face);
    }
    return length(sum) > 0.2F * area;
}

bool is_optional(const Character& character, const std::string& part) {
    return std::any_of(character.part_choices.begin(), character.part_choices.end(),
                       [&](const PartChoice& choice) {
                           return std::find(choice.begin(), choice.end(), part) != choice.end();
                       });
}

/// The line about which a joint's vertices swell with a figure's build.
struct Limb {
    Vec3 start;
    Vec3 axis;
    float flesh = 0;  ///< The share of the build that it takes.
};

/// For each joint. Only a humanoid's trunk, arms and legs swell.
std::vector<Limb> limbs_of(const Rig& rig, const Pose& rest) {
    std::vector<Limb> limbs(rest.size());
    if (!rig.humanoid) {
        return limbs;
    }
    const HumanoidMap& joints = *rig.humanoid;
    std::vector<bool> has_role(rest.size());
    const auto add = [&](Role role, Role from, Role to, float flesh) {
        if (joints.has(role) && joints.has(from) && joints.has(to)) {
            const Vec3 axis = normalized(rest[joints[to]].position - rest[joints[from]].position);
            limbs[joints[role]] = {rest[joints[role]].position, axis, flesh};
        }
    };
    for (const Role role : {Role::hips, Role::spine, Role::chest, Role::upper_chest}) {
        add(role, Role::hips, Role::head, role == Role::upper_chest ? 0.7F : 1);
    }
    for (const Role upper :
         {Role::left_upper_arm, Role::right_upper_arm, Role::left_upper_leg, Role::right_upper_leg}) {
        const Role lower = role_at(index_of(upper) + 1);
        add(upper, upper, lower, 1);
        add(lower, lower, role_at(index_of(lower) + 1), 0.6F);
    }
    for (int role = 0; role < kRoleCount; ++role) {
        if (joints.has(role_at(role))) {
            has_role[joints[role_at(role)]] = true;
        }
    }
    // Twist joints and the like go with what they hang on.
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        if (!has_role[joint] && rig.skeleton.parents[joint] != kNoJoint) {
            limbs[joint] = limbs[rig.skeleton.parents[joint]];
        }
    }
    return limbs;
}

class BodyMaker {
public:
    explicit BodyMaker(const Character& character)
        : rest_(model_pose(character.rig.skeleton, character.rig.skeleton.rest)),
          limbs_(limbs_of(character.rig, rest_)),
          bone_of_joint_(rest_.size(), -1) {
        body_.character = character;
    }

    DrawnBody make() {
        const Model empty;
        const Model& model = body_.character.model ? *body_.character.model : empty;
        std::size_t levels = 1;
        for (const Mesh& mesh : model.meshes) {
            levels = std::max(levels, mesh.levels.size());
        }
        body_.triangles.assign(levels, 0);
        body_.bones_needed.assign(levels, 0);
        for (int level = body_.level_count() - 1; level >= 0; --level) {
            for (const Mesh& mesh : model.meshes) {
                add_mesh(model, mesh, level);
            }
            body_.bones_needed[level] = static_cast<int>(body_.bones.size());
        }
        measure();
        return std::move(body_);
    }

private:
    void add_mesh(const Model& model, const Mesh& mesh, int level) {
        const Material& material = model.materials[mesh.material];
        BodyVertex painted;
        for (int channel = 0; channel < 3; ++channel) {
            painted.color[channel] = std::pow(saturate(material.color[channel]), 1 / 2.2F);
        }
        if (material.varied) {
            const auto earlier =
                std::count_if(model.materials.begin(), model.materials.begin() + mesh.material,
                              [](const Material& other) { return other.varied; });
            painted.tint = static_cast<float>(1 + earlier % kTintCount);
            body_.varied = true;
        }
        const auto& indices = mesh.levels[std::min<std::size_t>(level, mesh.levels.size() - 1)];
        if (!indices.empty()) {
            const std::string part = is_optional(body_.character, mesh.part) ? mesh.part : std::string();
            BodyPiece& piece = piece_for(level, part, material.texture);
            piece.two_sided = piece.two_sided || level == 0 || is_sheet(mesh);
            add_triangles(piece, mesh, indices, painted);
        }
    }

    BodyPiece& piece_for(int level, const std::string& part, int texture) {
        for (BodyPiece& piece : body_.pieces) {
            if (piece.level == level && piece.part == part && piece.texture == texture) {
                return piece;
            }
        }
        return body_.pieces.emplace_back(BodyPiece{level, part, texture});
    }

    void add_triangles(BodyPiece& piece, const Mesh& mesh, const std::vector<std::uint32_t>& indices,
                       const BodyVertex& painted) {
        std::vector<std::uint32_t> moved(mesh.vertices.size(), kUnused);
        for (const std::uint32_t index : indices) {
            if (moved[index] == kUnused) {
                moved[index] = static_cast<std::uint32_t>(piece.vertices.size());
                // Small figures do as well with two bones a vertex, and each costs two texture reads.
                piece.vertices.push_back(convert(mesh.vertices[index], painted, piece.level < 2 ? 4 : 2));
            }
            piece.indices.push_back(moved[index]);
        }
        body_.triangles[piece.level] += static_cast<int>(indices.size() / 3);
    }

    BodyVertex convert(const Vertex& vertex, BodyVertex result, int influences) {
        result.position = vertex.position;
        result.normal = vertex.normal;
        result.uv = vertex.uv;
        std::array<int, 4> order{0, 1, 2, 3};
        std::sort(order.begin(), order.end(),
                  [&](int a, int b) { return vertex.weights[a] > vertex.weights[b]; });
        float total = 0;
        for (int slot = 0; slot < influences && vertex.weights[order[slot]] > 0; ++slot) {
            result.bones[slot] = bone_for(vertex.joints[order[slot]]);
            result.weights[slot] = vertex.weights[order[slot]];
            total += result.weights[slot];
        }
        if (total == 0) {
            result.bones[0] = bone_for(body_.character.rig.pelvis);
            result.weights[0] = total = 1;
        }
        for (float& weight : result.weights) {
            weight /= total;
        }
        for (int slot = 0; slot < influences && result.weights[slot] > 0; ++slot) {
            const Limb& limb = limbs_[body_.bones[result.bones[slot]].joint];
            const Vec3 offset = vertex.position - limb.start;
            result.girth +=
                (offset - limb.axis * dot(offset, limb.axis)) * (limb.flesh * result.weights[slot]);
        }
        return result;
    }

    int bone_for(int joint) {
        if (bone_of_joint_[joint] < 0) {
            bone_of_joint_[joint] = static_cast<int>(body_.bones.size());
            body_.bones.push_back({joint, inverse(rest_[joint])});
        }
        return bone_of_joint_[joint];
    }

    void measure() {
        const Rig& rig = body_.character.rig;
        const Pose standing = model_pose(rig.skeleton, rig.reference_pose);
        float reach = rig.height_m / 2;
        Vec3 color;
        float count = 0;
        for (const BodyPiece& piece : body_.pieces) {
            for (const BodyVertex& vertex : piece.vertices) {
                reach = std::max(reach, distance(skinned_position(body_, vertex, standing),
                                                 standing[rig.pelvis].position));
                // A texture is taken to be mid-grey.
                color +=
                    Vec3{vertex.color[0], vertex.color[1], vertex.color[2]} * (piece.texture < 0 ? 1 : 0.6F);
                ++count;
            }
        }
        color = color / std::max(count, 1.0F);
        body_.color = {color.x, color.y, color.z};
        body_.size_m = std::max({rig.height_m, rig.humanoid ? 0 : 1.5F * reach, 0.01F});
        body_.reach_m = 1.4F * reach;  // Raised arms reach farther than spread ones.
    }

    DrawnBody body_;
    Pose rest_;
    std::vector<Limb> limbs_;
    std::vector<int> bone_of_joint_;
};

}  // namespace

DrawnBody make_body(const Character& character) {
    return BodyMaker(character).make();
}

bool same_body(const Character& first, const Character& second) {
    return first.rig.skeleton == second.rig.skeleton && first.rig.pelvis == second.rig.pelvis &&
           first.part_choices == second.part_choices &&
           (first.model == second.model || (first.model && second.model && *first.model == *second.model));
}

Vec3 skinned_position(const DrawnBody& body, const BodyVertex& vertex, PoseView pose) {
    Vec3 position;
    for (int slot = 0; slot < 4 && vertex.weights[slot] > 0; ++slot) {
        const SkinBone& bone = body.bones[vertex.bones[slot]];
        position += (pose[bone.joint] * (bone.unbind * vertex.position)) * vertex.weights[slot];
    }
    return position;
}

}  // namespace throng
