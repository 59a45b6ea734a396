// Assimp loses glTF's STEP and CUBICSPLINE keys, confuses nodes of one name, and misreads integer
// attributes. So it is given a tidied copy of the file, and the animations are read here.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/model_reader/scene.h"

namespace throng::model_reader {

struct TidiedGltf {
    /// A GLB file with one buffer and no animations, whose nodes are named by their indices.
    std::string glb;
    std::vector<Node> nodes;            ///< In the file's order, with what Assimp is not told or forgets.
    std::vector<Animation> animations;  ///< On those nodes.
};

/// From the bytes of a .gltf or .glb file.
TidiedGltf tidy_gltf(std::string bytes, const std::filesystem::path& path);

/// Puts names and animations back into the scene that was read from `gltf.glb`.
void restore_gltf(TidiedGltf gltf, Scene& scene);

}  // namespace throng::model_reader
