#pragma once

#include "engine/crowd/physics/physics_world.h"
#include "engine/crowd/scene/prop_shapes.h"

namespace throng {

struct PropCollider {
    Collider collider;
    Vec3 middle;  ///< The body's origin, from the prop's.
};

/// An imported model collides by its triangles, or as a rigid body by their convex hull. None for a prop
/// whose model is missing or empty.
std::optional<PropCollider> prop_collider(const Prop& prop, const PropModels& models);

}  // namespace throng
