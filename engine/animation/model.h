#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/math.h"

namespace throng {

struct Vertex {
    Vec3 position;  ///< In model space, with the skeleton in its rest pose.
    Vec3 normal;
    std::array<float, 2> uv{};  ///< (0, 0) is the image's top left corner, as in glTF.
    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{};  ///< Sum to 1. A rigid part has a single weight; a prop's are all 0.
    bool operator==(const Vertex&) const = default;
};

struct Mesh {
    std::string part;  ///< Meshes of one part are shown or hidden together.
    int material = 0;
    std::vector<Vertex> vertices;
    /// Anticlockwise triangles for each level of detail, finest first. There is at least one level.
    std::vector<std::vector<std::uint32_t>> levels;
    bool operator==(const Mesh&) const = default;
};

struct Material {
    std::string name;
    std::array<float, 4> color{0.8F, 0.8F, 0.8F, 1};  ///< Linear RGBA; multiplies the texture.
    float roughness = 0.7F;
    float metallic = 0;
    int texture = -1;     ///< Index of the base colour texture, or -1.
    bool varied = false;  ///< Each agent gets a colour of its own here.
    bool operator==(const Material&) const = default;
};

struct Texture {
    std::string name;
    std::string encoded;  ///< The bytes of a PNG or JPEG file.
    bool operator==(const Texture&) const = default;
};

/// What is drawn of a character or a prop.
struct Model {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    bool operator==(const Model&) const = default;
};

}  // namespace throng
