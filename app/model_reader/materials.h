#pragma once

#include <assimp/material.h>

#include <filesystem>
#include <map>

#include "engine/import/asset.h"

struct aiMesh;
struct aiScene;

namespace throng::model_reader {

/// A mesh's material, and how that lies on it.
struct Surface {
    int material = 0;
    unsigned uv_set = 0;
    aiUVTransform uv_transform;

    std::array<float, 2> uv_at(const aiMesh& mesh, unsigned vertex) const;
};

enum class ColorRules {
    gltf,    ///< Linear, and a colour multiplies its texture.
    linear,  ///< Linear, and a texture takes its colour's place.
    srgb,    ///< As shown on a screen, and a texture takes its colour's place.
};

/// Adds to an asset the materials and textures that its meshes use, and a warning for each texture that
/// cannot be had.
class Materials {
public:
    Materials(const aiScene& scene, std::filesystem::path model_file, ColorRules rules, Asset& asset)
        : scene_(scene), model_file_(std::move(model_file)), rules_(rules), asset_(asset) {}

    Surface surface_of(const aiMesh& mesh);

private:
    int texture_named(const std::string& stored_path);

    const aiScene& scene_;
    std::filesystem::path model_file_;
    ColorRules rules_;
    Asset& asset_;
    std::map<std::string, int> textures_;
};

}  // namespace throng::model_reader
