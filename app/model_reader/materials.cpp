#include "app/model_reader/materials.h"

#include <assimp/scene.h>
#include <fmt/core.h>

#include <span>

#include "app/model_reader/images.h"
#include "app/model_reader/linked_files.h"
#include "engine/core/files.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

constexpr std::uintmax_t kMaxImageBytes = std::uintmax_t{512} << 20;

float share_of(float value) {
    return std::isfinite(value) ? saturate(value) : 0;
}

float to_linear(float value, ColorRules rules) {
    value = share_of(value);
    if (rules != ColorRules::srgb) {
        return value;
    }
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

/// White where the mesh has no colours, or has only the black that tools fill an unused set with.
aiColor4D mean_vertex_color(const aiMesh& mesh) {
    aiColor4D sum(0, 0, 0, 0);
    if (mesh.HasVertexColors(0)) {
        for (const aiColor4D& color : std::span(mesh.mColors[0], mesh.mNumVertices)) {
            sum += color;
        }
    }
    return sum.IsBlack() ? aiColor4D(1) : sum / static_cast<float>(mesh.mNumVertices);
}

Material read_material(const aiMaterial& source, int texture, const aiMesh& mesh, ColorRules rules) {
    Material material;
    material.name = printable(source.GetName().C_Str());
    material.texture = texture;
    aiColor4D color(0.8F, 0.8F, 0.8F, 1);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    if (rules == ColorRules::gltf) {
        source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        // A factor that scales a map says nothing alone, and most of a character is not metal.
        if (source.GetTextureCount(aiTextureType_METALNESS) + source.GetTextureCount(aiTextureType_UNKNOWN) ==
            0) {
            source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
        }
        material.roughness = share_of(material.roughness);
        // Fully rough metal is glTF's default, which means that nobody chose.
        material.metallic =
            material.roughness == 1 && material.metallic == 1 ? 0 : share_of(material.metallic);
    } else if (texture >= 0) {
        color = aiColor4D(1);
    }
    if (texture < 0) {
        color = color * mean_vertex_color(mesh);
    }
    aiString alpha_mode;
    source.Get("$mat.gltf.alphaMode", 0, 0, alpha_mode);
    material.color = {to_linear(color.r, rules), to_linear(color.g, rules), to_linear(color.b, rules),
                      alpha_mode == aiString("BLEND") ? share_of(color.a) : 1};
    return material;
}

}  // namespace

std::array<float, 2> Surface::uv_at(const aiMesh& mesh, unsigned vertex) const {
    if (!mesh.HasTextureCoords(uv_set)) {
        return {};
    }
    const aiVector3D& uv = mesh.mTextureCoords[uv_set][vertex];
    const float u = uv.x * uv_transform.mScaling.x + uv_transform.mTranslation.x;
    const float v = uv.y * uv_transform.mScaling.y + uv_transform.mTranslation.y;
    return std::isfinite(u + v) ? std::array{u, 1 - v} : std::array<float, 2>{};
}

Surface Materials::surface_of(const aiMesh& mesh) {
    const aiMaterial plain;
    const aiMaterial& source =
        mesh.mMaterialIndex < scene_.mNumMaterials ? *scene_.mMaterials[mesh.mMaterialIndex] : plain;
    Surface surface;
    int texture = -1;
    for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) {
        aiString path;
        if (texture < 0 && source.GetTexture(type, 0, &path, nullptr, &surface.uv_set) == AI_SUCCESS) {
            texture = texture_named(path.C_Str());
            source.Get(AI_MATKEY_UVTRANSFORM(type, 0), surface.uv_transform);
        }
    }
    surface.uv_set = mesh.HasTextureCoords(surface.uv_set) ? surface.uv_set : 0;

    std::vector<Material>& materials = asset_.model.materials;
    const Material material = read_material(source, texture, mesh, rules_);
    surface.material =
        static_cast<int>(std::find(materials.begin(), materials.end(), material) - materials.begin());
    if (surface.material == std::ssize(materials)) {
        materials.push_back(material);
    }
    return surface;
}

int Materials::texture_named(const std::string& stored_path) {
    const auto [entry, is_new] = textures_.emplace(stored_path, -1);
    if (!is_new) {
        return entry->second;
    }
    std::string name = last_name_of(stored_path);
    std::optional<std::string> bytes;
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(stored_path.c_str())) {
        // These formats embed whole files, for which the width is the size in bytes.
        bytes.emplace(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        name = embedded->mFilename.length > 0 ? last_name_of(embedded->mFilename.C_Str()) : "image" + name;
    } else if (const auto file = find_linked_file(model_file_, stored_path)) {
        bytes = read_file(*file, kMaxImageBytes).value_or("");
    }
    if (!bytes) {
        asset_.warnings.push_back(
            fmt::format("The texture {} is missing, so a plain colour is shown. Put it beside the model and "
                        "import again.",
                        excerpt(name)));
    } else if (std::optional<std::string> image = as_png_or_jpeg(std::move(*bytes))) {
        entry->second = static_cast<int>(asset_.model.textures.size());
        asset_.model.textures.push_back({printable(name), std::move(*image)});
    } else {
        asset_.warnings.push_back(
            fmt::format("The texture {} cannot be read, so a plain colour is shown. Save it as PNG or JPEG, "
                        "at most {} pixels a side.",
                        excerpt(name), kMaxImageSide));
    }
    return entry->second;
}

}  // namespace throng::model_reader
