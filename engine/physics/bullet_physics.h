#pragma once

#include "engine/crowd/physics/physics_world.h"

namespace throng {

/// A world on Bullet, which runs on the caller's thread. Give this function to a crowd as its factory.
std::unique_ptr<PhysicsWorld> make_bullet_world();

}  // namespace throng
