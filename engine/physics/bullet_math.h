#pragma once

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "engine/crowd/physics/physics_world.h"

namespace throng {

inline btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}
inline btTransform to_bullet(const Transform& t) {
    return btTransform({t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w}, to_bullet(t.position));
}
inline Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}
inline Transform from_bullet(const btTransform& t) {
    const btQuaternion q = t.getRotation();
    return {{q.x(), q.y(), q.z(), q.w()}, from_bullet(t.getOrigin())};
}
inline BodyState state_of(const btRigidBody& body) {
    return {from_bullet(body.getWorldTransform()), from_bullet(body.getLinearVelocity()),
            from_bullet(body.getAngularVelocity()), !body.isActive()};
}

}  // namespace throng
