// Characters and props as the bytes of binary glTF files.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "engine/animation/character.h"

namespace throng {

/// The joint that exports put above a skeleton to carry the root motion: "root_motion", unless the
/// skeleton has one of that name.
std::string root_joint_name(const Skeleton& skeleton);

struct GlbClip {
    std::string name;
    const Motion* motion = nullptr;  ///< On the character's rig. Its keys are `poses.fps` apart.
};

/// The skin's first joint is the root joint, and the character's joint n is its joint n + 1. Each part is
/// a skinned node of its own at the scene's top. The file is in metres, and faces +Z.
std::string character_glb(const Character& character, std::span<const GlbClip> clips = {});

struct GlbProp {
    std::string name;
    std::shared_ptr<const Model> model;  ///< Props that share one share their meshes in the file too.
    Transform place;
    Vec3 scale{1, 1, 1};
};

/// Each prop is a node at the scene's top, in their order.
std::string props_glb(std::span<const GlbProp> props);

}  // namespace throng
