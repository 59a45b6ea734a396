// A character's meshes, arranged to be drawn many times over in few calls.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/animation/character.h"

namespace throng {

/// The number of `varied` materials that get colours of their own. Further ones repeat them.
inline constexpr int kTintCount = 3;

/// As the skinning shader reads it.
struct BodyVertex {
    Vec3 position;
    Vec3 normal;
    Vec3 girth;  ///< What it moves by for twice the build.
    std::array<float, 2> uv{};
    std::array<float, 3> color{};         ///< sRGB.
    float tint = 0;                       ///< From 1, the figure's tint that replaces `color`; 0 for none.
    std::array<std::int32_t, 4> bones{};  ///< Indices into `DrawnBody::bones`.
    std::array<float, 4> weights{};       ///< Greatest first.
};

/// The triangles of one level of detail that one call can draw.
struct BodyPiece {
    int level = 0;
    std::string part;  ///< Empty unless only some agents show it.
    int texture = -1;
    bool two_sided = false;
    std::vector<BodyVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// A joint that vertices hang on.
struct SkinBone {
    int joint = 0;
    Transform unbind;  ///< From model space at rest to the joint's own.
};

struct DrawnBody {
    Character character;
    std::vector<SkinBone> bones;  ///< Those of the coarsest level come first.
    std::vector<BodyPiece> pieces;
    std::vector<int> triangles;  ///< For each level, finest first. There is at least one.
    std::vector<int>
        bones_needed;              ///< For each level, how many of the first `bones` it and coarser ones use.
    float size_m = 1;              ///< Its height, or a quadruped's length.
    float reach_m = 1;             ///< No vertex gets farther from the pelvis.
    std::array<float, 3> color{};  ///< What it looks like from afar, in sRGB.
    bool varied = false;

    int level_count() const { return static_cast<int>(triangles.size()); }
};

DrawnBody make_body(const Character& character);

/// Whether a body made for one character would do for the other.
bool same_body(const Character& first, const Character& second);

/// Where a vertex is in a model pose.
Vec3 skinned_position(const DrawnBody& body, const BodyVertex& vertex, PoseView pose);

}  // namespace throng
