#include "app/model_reader/read_model.h"

#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <map>
#include <set>

#include "app/model_reader/assimp_scene.h"
#include "app/model_reader/clips.h"
#include "app/model_reader/gltf.h"
#include "app/model_reader/joints.h"
#include "app/model_reader/meshes.h"
#include "engine/core/files.h"
#include "engine/import/import.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

namespace fs = std::filesystem;

/// From memory, so that Assimp opens no file and the format is never guessed.
const aiScene& load(Assimp::Importer& importer, const std::string& bytes, const char* format) {
    const aiScene* scene =
        importer.ReadFileFromMemory(bytes.data(), bytes.size(), aiProcess_Triangulate, format);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string reason = importer.GetErrorString();
        if (reason.find("old format version") != std::string::npos) {
            throw Refusal("The file is older than FBX 7 (2011), and cannot be read.",
                          "Export it as FBX 2013 or later, or as GLB.");
        }
        throw Refusal("The file is damaged or cut short (" + reason.substr(0, 200) + ").");
    }
    return *scene;
}

template <typename T>
T metadata(const aiScene& source, const char* key, T value) {
    if (source.mMetaData != nullptr) {
        source.mMetaData->Get(key, value);
    }
    return value;
}

/// FBX and Collada do not say, but Blender writes linear colours and other tools those of the screen.
ColorRules color_rules_of(const aiScene& source) {
    const std::string tool = metadata(source, AI_METADATA_SOURCE_GENERATOR, aiString()).C_Str();
    return tool.find("Blender") != std::string::npos ? ColorRules::linear : ColorRules::srgb;
}

Asset make_asset(const aiScene& source, const Scene& scene, const fs::path& path, ColorRules rules,
                 float unit_m) {
    Asset asset;
    asset.name = asset_name(path);
    if (unit_m > 0 && unit_m < kMaxCoordinate) {
        asset.declared_unit_m = unit_m;
    }
    const Rigging rigging = find_rigging(scene);
    asset.skeleton = rigging.skeleton;
    Materials materials(source, path, rules, asset);
    asset.model.meshes = read_meshes(scene, rigging, materials);
    if (asset.skeleton.size() > 0) {
        add_clips(scene, rigging, asset);
    } else if (asset.model.meshes.empty()) {
        throw Refusal("The file has no mesh and no skeleton.",
                      "Export it again with the character selected.");
    } else {
        asset.warnings.emplace_back(
            "This mesh has no skeleton, so it is a prop, for the scene or for a character to carry. To make "
            "it "
            "walk, rig it first, for example in Mixamo or Blender, and import the result.");
    }
    return asset;
}

/// glTF's joints are those that its skins list, and the tips beyond them are as BVH's End Sites.
std::vector<int> unlisted_tips(const Scene& scene) {
    const std::vector<int> nodes = choose_joints(scene);
    std::set<int> parents;
    for (const int node : nodes) {
        parents.insert(scene.nodes[node].parent);
    }
    std::vector<int> tips;
    for (int joint = 0; joint < std::ssize(nodes); ++joint) {
        const Node& node = scene.nodes[nodes[joint]];
        if (!node.is_bone && !node.has_mesh && scene.nodes[node.parent].is_bone &&
            !parents.contains(nodes[joint])) {
            tips.push_back(joint);
        }
    }
    return tips;
}

Asset read_gltf(std::string bytes, const fs::path& path) {
    TidiedGltf gltf = tidy_gltf(std::move(bytes), path);
    Assimp::Importer importer;
    const aiScene& source = load(importer, gltf.glb, "glb");
    Scene scene = index_scene(source);
    restore_gltf(std::move(gltf), scene);
    Asset asset = make_asset(source, scene, path, ColorRules::gltf, 1);
    asset.end_sites = unlisted_tips(scene);
    return asset;
}

/// With no skin there is no bind pose, and the nodes stand in whichever frame was on the screen. A rig that
/// orients its joints by pre-rotations has its rest pose in those alone.
void find_unposed_joints(const std::string& bytes, Scene& scene) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    std::map<std::string, Affine> pivots;
    for (const Node& node : index_scene(load(importer, bytes, "fbx")).nodes) {
        pivots.emplace(node.name, node.local);
    }
    const std::vector<int> joints = choose_joints(scene);
    const auto pre_rotation = [&](int node) { return scene.nodes[node].name + "_$AssimpFbx$_PreRotation"; };
    if (2 * std::count_if(joints.begin(), joints.end(),
                          [&](int node) { return pivots.contains(pre_rotation(node)); }) <=
        std::ssize(joints)) {
        return;
    }
    for (const int joint : joints) {
        Node& node = scene.nodes[joint];
        const Affine scale = inverted(rigid_part(node.local)) * node.local;
        node.unposed =
            Affine(Point(1), Rotation(), position_of(node.local)) * pivots[pre_rotation(joint)] * scale;
    }
}

/// Analysis stands a character up by its body. A prop or a level has only the file's word for it.
void turn_to_declared_up(const aiScene& source, Model& model) {
    const int axis = metadata(source, "UpAxis", 1);
    // Later versions of Assimp have done this in the root node.
    if ((axis != 0 && axis != 2) || std::abs(source.mRootNode->mTransformation.b2) < 1e-6F) {
        return;
    }
    const float sign = metadata(source, "UpAxisSign", 1) < 0 ? -1 : 1;
    const auto turned = [&](Vec3 v) {
        return axis == 2 ? Vec3{v.x, sign * v.z, -sign * v.y} : Vec3{-sign * v.y, sign * v.x, v.z};
    };
    for (Mesh& mesh : model.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.position = turned(vertex.position);
            vertex.normal = turned(vertex.normal);
        }
    }
}

Asset read_fbx(std::string bytes, const fs::path& path) {
    Assimp::Importer importer;
    // With its pivots kept as nodes, Assimp applies them twice to animated joints.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    bytes = decode_text(std::move(bytes));
    const aiScene& source = load(importer, bytes, "fbx");
    Scene scene = index_scene(source);
    if (scene.meshes.empty()) {
        find_unposed_joints(bytes, scene);
    }
    scene.declared_fps = source.HasAnimations() ? source.mAnimations[0]->mTicksPerSecond : 0;
    const double unit_cm =
        metadata<double>(source, "UnitScaleFactor", metadata(source, "UnitScaleFactor", 0.0F));
    Asset asset = make_asset(source, scene, path, color_rules_of(source), static_cast<float>(unit_cm / 100));
    if (asset.skeleton.size() == 0) {
        turn_to_declared_up(source, asset.model);
    }
    return asset;
}

bool has_usable_names(const Scene& scene) {
    std::set<std::string_view> names;
    return std::all_of(scene.nodes.begin() + 1, scene.nodes.end(), [&](const Node& node) {
        return !node.name.starts_with("$ColladaAutoName$") && names.insert(node.name).second;
    });
}

/// A skin may leave out its bind shape, which Assimp then takes for zeros. One that follows this wins.
std::string with_bind_shapes(std::string_view xml) {
    std::string text;
    for (std::size_t skin = xml.find("<skin "); skin != std::string_view::npos; skin = xml.find("<skin ")) {
        const std::size_t inside = std::min(xml.find('>', skin), xml.size() - 1) + 1;
        text.append(xml.substr(0, inside))
            .append("<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>");
        xml.remove_prefix(inside);
    }
    return text.append(xml);
}

Asset read_collada(std::string xml, const fs::path& path) {
    const std::string bytes = with_bind_shapes(decode_text(std::move(xml)));
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    Scene scene = index_scene(load(importer, bytes, "dae"));
    if (!has_usable_names(scene)) {  // ids are uglier, but unique
        importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, false);
        scene = index_scene(load(importer, bytes, "dae"));
    }
    join_partial_animations(scene);
    // Assimp has put Collada's unit into the root node.
    return make_asset(*importer.GetScene(), scene, path, color_rules_of(*importer.GetScene()), 1);
}

}  // namespace

Result<Asset> read_model(const fs::path& path) {
    Result<std::string> bytes = read_file(path, kMaxImportBytes);
    if (!bytes) {
        return fail(bytes.error());
    }
    try {
        const std::string extension = ascii_lower(to_utf8(path.extension()));
        if (extension == ".fbx") {
            return read_fbx(std::move(*bytes), path);
        }
        return extension == ".dae" ? read_collada(std::move(*bytes), path)
                                   : read_gltf(std::move(*bytes), path);
    } catch (const Refusal& refusal) {
        return fail(refusal.what(), refusal.remedy);
    } catch (const std::logic_error&) {
        return fail("The file is damaged: it refers to something that it does not hold.",
                    "Copy or export it again.");
    }
}

}  // namespace throng::model_reader
