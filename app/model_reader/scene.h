// A file's nodes, skins and animations, with names resolved to indices and nothing else changed.
#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/model_reader/affine.h"

struct aiMesh;

namespace throng::model_reader {

/// Assimp and the JSON library report faults by throwing, so the code between them does too. `read_model`
/// turns them all into errors.
struct Refusal : std::runtime_error {
    explicit Refusal(const std::string& cause, std::string what_to_do = "Copy or export it again.")
        : std::runtime_error(cause), remedy(std::move(what_to_do)) {}
    std::string remedy;
};

inline constexpr int kNoNode = -1;

struct Node {
    std::string name;
    int parent = kNoNode;
    Affine local;
    bool is_bone = false;  ///< A skin lists it.
    bool has_mesh = false;
    bool is_camera_or_light = false;
    /// The scale in `local`, where the file gives it: a matrix cannot tell which axis was mirrored.
    std::optional<Point> scale;
    /// `local` with no pose in it, where that is known in a file with no skin.
    std::optional<Affine> unposed;
};

/// A mesh on a node.
struct MeshInstance {
    const aiMesh* mesh = nullptr;
    int node = 0;
    std::vector<int> bones;  ///< The node of each of the mesh's bones, or kNoNode.
};

enum class Property { position, rotation, scale };
enum class Interpolation { linear, step, cubic };

struct Track {
    using Value = std::array<double, 4>;  ///< X, Y, Z and, for a rotation, W.

    int node = 0;
    Property property = Property::position;
    Interpolation interpolation = Interpolation::linear;
    std::vector<double> times;  ///< Seconds; at least one, and never falling.
    /// One for each time. A cubic track has three: the tangent in, the value and the tangent out.
    std::vector<Value> values;

    Value at(double time) const;
    bool changes() const;
};

struct Animation {
    std::string name;
    std::vector<Track> tracks;
};

struct Scene {
    std::vector<Node> nodes;  ///< Parents first. Node 0 is the root, and stands for the file.
    std::vector<MeshInstance> meshes;
    std::vector<Animation> animations;
    double declared_fps = 0;  ///< 0 if the file does not say.

    int node_count() const { return static_cast<int>(nodes.size()); }
};

}  // namespace throng::model_reader
