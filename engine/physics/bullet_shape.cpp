#include "engine/physics/bullet_shape.h"

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btStaticPlaneShape.h>

#include "engine/physics/bullet_math.h"

namespace throng {
namespace {

constexpr float kHullSkin = 0.005F;  ///< Bullet's own would hold a hull 4 cm off the ground.

}  // namespace

BulletShape::BulletShape(const Collider& collider) : shape_(make(collider)) {}

std::unique_ptr<btCollisionShape> BulletShape::make(const Collider& collider) {
    const Vec3 half = collider.half_size;
    switch (collider.kind) {
        case Collider::Kind::sphere:
            return std::make_unique<btSphereShape>(half.x);
        case Collider::Kind::capsule:
            return std::make_unique<btCapsuleShape>(half.x, 2 * std::max(half.y - half.x, 0.0F));
        case Collider::Kind::cylinder:
            return std::make_unique<btCylinderShape>(to_bullet(half));
        case Collider::Kind::hulls:
            return make_hulls(collider);
        case Collider::Kind::mesh:
            return make_mesh(collider);
        case Collider::Kind::plane:
            return std::make_unique<btStaticPlaneShape>(to_bullet(kUp), 0.0F);
        case Collider::Kind::box:
            break;
    }
    return std::make_unique<btBoxShape>(to_bullet(half));
}

std::unique_ptr<btCollisionShape> BulletShape::make_hulls(const Collider& collider) {
    auto whole = std::make_unique<btCompoundShape>(false);
    for (const std::vector<Vec3>& corners : collider.hulls) {
        auto hull = std::make_unique<btConvexHullShape>();
        hull->setMargin(kHullSkin);
        for (const Vec3 corner : corners) {
            hull->addPoint(to_bullet(corner), false);
        }
        hull->recalcLocalAabb();
        whole->addChildShape(btTransform::getIdentity(), hull.get());
        pieces_.push_back(std::move(hull));
    }
    return whole;
}

std::unique_ptr<btCollisionShape> BulletShape::make_mesh(const Collider& collider) {
    mesh_ = std::make_unique<btTriangleMesh>();
    const std::vector<Vec3>& corners = collider.mesh;
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        mesh_->addTriangle(to_bullet(corners[first]), to_bullet(corners[first + 1]),
                           to_bullet(corners[first + 2]));
    }
    constexpr int kMostPackedTriangles = 1 << 21;
    return std::make_unique<btBvhTriangleMeshShape>(mesh_.get(),
                                                    mesh_->getNumTriangles() < kMostPackedTriangles);
}

}  // namespace throng
