#pragma once

#include "engine/animation/model.h"
#include "engine/animation/skeleton.h"
#include "engine/core/binary.h"

namespace throng {

static_assert(sizeof(Transform) == 28 && sizeof(Vertex) == 56,
              "A new layout needs new versions of the files.");

/// How projects and bundles store skeletons and models.
struct ModelLayout {
    static void fields(auto& stream, Like<Skeleton> auto& skeleton) {
        stream(skeleton.names, skeleton.parents, skeleton.rest);
    }
    static void fields(auto& stream, Like<Model> auto& model) {
        stream(model.meshes, model.materials, model.textures);
    }
    static void fields(auto& stream, Like<Mesh> auto& mesh) {
        stream(mesh.part, mesh.material, mesh.vertices, mesh.levels);
    }
    static void fields(auto& stream, Like<Material> auto& material) {
        stream(material.name, material.color, material.roughness, material.metallic, material.texture,
               material.varied);
    }
    static void fields(auto& stream, Like<Texture> auto& texture) { stream(texture.name, texture.encoded); }
};

/// What another layout hands over to that one.
template <typename T>
concept ModelPart =
    Like<T, Skeleton> || Like<T, Model> || Like<T, Mesh> || Like<T, Material> || Like<T, Texture>;

}  // namespace throng
