#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletCollision/CollisionShapes/btTriangleMesh.h>

#include "engine/crowd/physics/physics_world.h"

namespace throng {

/// A collider as Bullet's shape, with all that the shape points to.
class BulletShape {
public:
    explicit BulletShape(const Collider& collider);

    btCollisionShape* get() const { return shape_.get(); }

private:
    std::unique_ptr<btCollisionShape> make(const Collider& collider);
    std::unique_ptr<btCollisionShape> make_hulls(const Collider& collider);
    std::unique_ptr<btCollisionShape> make_mesh(const Collider& collider);

    std::unique_ptr<btTriangleMesh> mesh_;
    std::vector<std::unique_ptr<btCollisionShape>> pieces_;
    std::unique_ptr<btCollisionShape> shape_;
};

}  // namespace throng
