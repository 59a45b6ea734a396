#include "engine/physics/bullet_physics.h"

#include <BulletCollision/BroadphaseCollision/btAxisSweep3.h>
#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>
#include <LinearMath/btAabbUtil2.h>

#include "engine/physics/bullet_joint.h"
#include "engine/physics/bullet_math.h"
#include "engine/physics/bullet_shape.h"

namespace throng {
namespace {

constexpr int kStepsInTick = 3;
constexpr float kStepSeconds = kTickSeconds / kStepsInTick;
constexpr int kSolverPasses = 10;
constexpr float kWorldReach = 4000;  ///< Bodies further out still collide, but are found more slowly.
constexpr float kFastestBody = 60;   ///< Metres and radians a second.
constexpr float kSettledDrag = 25;   ///< A second.
constexpr float kSettledLift = 0.6F * kGravity;
constexpr float kWalkerStride = 0.15F;  ///< A walker steps over what is lower.

struct BulletBody {
    BulletBody(const Collider& collider, const BodySettings& body_settings)
        : shape(collider), settings(body_settings), rigid(0, nullptr, shape.get()) {}

    bool moves() const {
        return settings.kind == BodySettings::Kind::prop || settings.kind == BodySettings::Kind::limb;
    }

    BulletShape shape;
    BodySettings settings;
    btRigidBody rigid;
    Vec3 force;
    Vec3 torque;
    std::optional<Transform> destination;
    std::vector<btRigidBody*> ignored;
};

void give_substance(BulletBody& body) {
    const bool is_limb = body.settings.kind == BodySettings::Kind::limb;
    btVector3 inertia;
    body.shape.get()->calculateLocalInertia(body.settings.mass_kg, inertia);
    if (is_limb) {
        // A thin limb spins about its length so easily that the solver cannot hold its joints.
        const float greatest = inertia[inertia.maxAxis()];
        inertia.setMax({greatest, greatest, greatest});
        inertia *= 1.5F;
        body.rigid.setDamping(0.05F, 0.6F);
    }
    body.rigid.setMassProps(body.settings.mass_kg, inertia);
    body.rigid.updateInertiaTensor();
    body.rigid.setSleepingThresholds(is_limb ? 0.3F : 0.01F, is_limb ? 2.5F : 0.02F);
    if (body.shape.get()->getShapeType() == SPHERE_SHAPE_PROXYTYPE ||
        body.shape.get()->getShapeType() == CYLINDER_SHAPE_PROXYTYPE) {
        body.rigid.setRollingFriction(is_limb ? 0 : 0.005F);
        body.rigid.setSpinningFriction(is_limb ? 0 : 0.005F);
    }
}

/// From 0 to 1, the longer a limb has been slow. It is then damped and made lighter, which is less for the
/// solver to get wrong, so that a heap stops trembling and creeping before it falls asleep.
float settled_share(const BulletBody& body) {
    return body.settings.kind == BodySettings::Kind::limb
               ? smoothstep(0.3F, 1.2F, body.rigid.getDeactivationTime())
               : 0;
}

/// The deepest point at which the tested body touches a walker's capsule.
struct DeepestContact final : btCollisionWorld::ContactResultCallback {
    explicit DeepestContact(const btCollisionObject& walker_object) : walker(&walker_object) {}

    btScalar addSingleResult(btManifoldPoint& contact, const btCollisionObjectWrapper* first, int /*part*/,
                             int /*index*/, const btCollisionObjectWrapper* /*second*/, int /*second_part*/,
                             int /*second_index*/) override {
        if (-contact.getDistance() > depth) {
            const bool walker_is_first = first->getCollisionObject() == walker;
            depth = -contact.getDistance();
            point = walker_is_first ? contact.getPositionWorldOnB() : contact.getPositionWorldOnA();
            into_body = walker_is_first ? -contact.m_normalWorldOnB : contact.m_normalWorldOnB;
        }
        return 0;
    }

    const btCollisionObject* walker;
    float depth = 0;
    btVector3 point{0, 0, 0};
    btVector3 into_body{0, 0, 0};
};

/// Pushes as hard as it takes to keep the touched point ahead of the walker, or as hard as the walker can.
void lean_on(BulletBody& body, const Walker& walker, const DeepestContact& contact, WalkerContact& result) {
    constexpr float kPartingRate = 6;     // A second, of the overlap.
    constexpr float kSlowestBlow = 1.5F;  // Metres a second.
    const Vec3 way = normalized(at_height(on_ground(from_bullet(contact.into_body))), {});
    const btVector3 arm = contact.point - body.rigid.getCenterOfMassPosition();
    const float speed = dot(from_bullet(body.rigid.getVelocityInLocalPoint(arm)), way);
    const float mass = 1 / body.rigid.computeImpulseDenominator(contact.point, to_bullet(way));
    if (way == Vec3{}) {
        return;
    }
    if (speed < -kSlowestBlow) {
        constexpr float kWalkerMass = 70;
        const float blow = -speed * mass * kWalkerMass / (mass + kWalkerMass);
        body.rigid.applyImpulse(to_bullet(way * blow), arm);
        result.blow -= way * blow;
    } else {
        const float wanted = dot(walker.velocity, way) + kPartingRate * contact.depth - speed;
        const Vec3 force = way * std::clamp(wanted * mass * kTickHz, 0.0F, walker.most_force);
        body.force += force;
        body.torque += cross(from_bullet(arm), force);
    }
    body.rigid.activate();
    if (contact.depth > length(result.overlap)) {
        result.overlap = way * -contact.depth;
    }
}

/// Fills the first gap of a list, and gives the place.
template <typename T>
int put_in_gap(std::vector<std::unique_ptr<T>>& list, std::unique_ptr<T> item) {
    const auto place = std::find(list.begin(), list.end(), nullptr) - list.begin();
    if (place == std::ssize(list)) {
        list.emplace_back();
    }
    list[place] = std::move(item);
    return static_cast<int>(place);
}

class BulletWorld final : public PhysicsWorld {
public:
    BulletWorld() {
        world_.setGravity({0, -kGravity, 0});
        world_.setForceUpdateAllAabbs(false);
        world_.getSolverInfo().m_numIterations = kSolverPasses;
        // A world that is made again after a rewind then solves its contacts in the same order.
        world_.getDispatchInfo().m_deterministicOverlappingPairs = true;
    }
    BulletWorld(const BulletWorld&) = delete;
    BulletWorld& operator=(const BulletWorld&) = delete;
    ~BulletWorld() override {
        for (int body = static_cast<int>(bodies_.size()) - 1; body >= 0; --body) {
            if (bodies_[body]) {
                take_out(body);
            }
        }
    }

    int add_body(const Collider& collider, const BodySettings& settings, const BodyState& state) override {
        auto body = std::make_unique<BulletBody>(collider, settings);
        btRigidBody& rigid = body->rigid;
        rigid.setCenterOfMassTransform(to_bullet(state.place));
        rigid.setUserPointer(body.get());
        rigid.setFriction(settings.kind == BodySettings::Kind::prop ? 0.6F : 0.85F);
        if (body->moves()) {
            give_substance(*body);
            rigid.setLinearVelocity(to_bullet(state.velocity));
            rigid.setAngularVelocity(to_bullet(state.spin));
        } else if (settings.kind == BodySettings::Kind::animated) {
            rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        }
        const int group = body->moves() ? btBroadphaseProxy::DefaultFilter : btBroadphaseProxy::StaticFilter;
        const int meets = body->moves() ? btBroadphaseProxy::AllFilter : btBroadphaseProxy::DefaultFilter;
        world_.addRigidBody(&rigid, group, settings.collides ? meets : 0);
        if (state.asleep || !body->moves()) {
            rigid.forceActivationState(ISLAND_SLEEPING);
        }
        return put_in_gap(bodies_, std::move(body));
    }

    void remove_body(int body) override {
        // What lay on it must fall.
        for (int index = 0; index < dispatcher_.getNumManifolds(); ++index) {
            const btPersistentManifold& touch = *dispatcher_.getManifoldByIndexInternal(index);
            if (touch.getNumContacts() > 0 &&
                (touch.getBody0() == &bodies_[body]->rigid || touch.getBody1() == &bodies_[body]->rigid)) {
                touch.getBody0()->activate();
                touch.getBody1()->activate();
            }
        }
        take_out(body);
    }

    BodyState state(int body) const override { return state_of(bodies_[body]->rigid); }

    void move_body(int body, const Transform& to) override { bodies_[body]->destination = to; }

    void ignore_contacts(int body, int other) override {
        for (const auto& [one, another] : {std::pair(body, other), std::pair(other, body)}) {
            bodies_[one]->rigid.setIgnoreCollisionCheck(&bodies_[another]->rigid, true);
            bodies_[one]->ignored.push_back(&bodies_[another]->rigid);
        }
    }

    int add_joint(int body, int base, const JointSettings& settings) override {
        auto joint = std::make_unique<BulletJoint>(
            bodies_[body]->rigid, base == kNoBody ? earth_ : bodies_[base]->rigid, settings, kStepSeconds);
        world_.addConstraint(joint.get(), !settings.bodies_collide);
        if (settings.target.velocity != Vec3{} || settings.target.spin != Vec3{}) {
            wake(*joint);
        }
        return put_in_gap(joints_, std::move(joint));
    }

    void change_joint(int joint, const JointSettings& settings) override {
        if (settings != joints_[joint]->settings()) {
            joints_[joint]->change(settings);
            wake(*joints_[joint]);
        }
    }

    bool is_broken(int joint) const override { return !joints_[joint]->isEnabled(); }

    void add_impulse(int body, Vec3 impulse, Vec3 angular_impulse) override {
        btRigidBody& rigid = bodies_[body]->rigid;
        rigid.activate();
        rigid.applyCentralImpulse(to_bullet(impulse));
        rigid.applyTorqueImpulse(to_bullet(angular_impulse));
    }

    void add_force(int body, Vec3 force, Vec3 torque) override {
        bodies_[body]->rigid.activate();
        bodies_[body]->force += force;
        bodies_[body]->torque += torque;
    }

    WalkerContact press(const Walker& walker) override {
        btCapsuleShape capsule(walker.radius,
                               std::max(walker.height - kWalkerStride - 2 * walker.radius, 0.0F));
        btCollisionObject object;
        object.setCollisionShape(&capsule);
        object.setWorldTransform(
            to_bullet(Transform{{}, walker.feet + kUp * ((walker.height + kWalkerStride) / 2)}));
        btVector3 low;
        btVector3 high;
        capsule.getAabb(object.getWorldTransform(), low, high);
        WalkerContact result;
        for (const auto& body : bodies_) {
            if (body && body->settings.meets_walkers &&
                TestAabbAgainstAabb2(low, high, body->rigid.getBroadphaseHandle()->m_aabbMin,
                                     body->rigid.getBroadphaseHandle()->m_aabbMax)) {
                DeepestContact contact(object);
                world_.contactPairTest(&object, &body->rigid, contact);
                if (contact.depth > 0) {
                    lean_on(*body, walker, contact, result);
                }
            }
        }
        return result;
    }

    void step() override {
        const auto stirs = [](const auto& body) {
            return body && (body->rigid.isActive() || body->destination);
        };
        if (std::none_of(bodies_.begin(), bodies_.end(), stirs)) {
            return;
        }
        for (int steps_left = kStepsInTick; steps_left > 0; --steps_left) {
            for (const auto& body : bodies_) {
                if (body) {
                    prepare(*body, steps_left);
                }
            }
            world_.stepSimulation(kStepSeconds, 0);
            tend_joints();
        }
    }

private:
    static void wake(BulletJoint& joint) {
        joint.getRigidBodyA().activate();
        joint.getRigidBodyB().activate();
    }

    void prepare(BulletBody& body, int steps_left) {
        btRigidBody& rigid = body.rigid;
        if (body.destination) {
            // Bullet finds an animated body's velocity from how it was moved.
            const Transform now = from_bullet(rigid.getWorldTransform());
            rigid.setWorldTransform(
                to_bullet(mix(now, *body.destination, 1 / static_cast<float>(steps_left))));
            rigid.forceActivationState(ACTIVE_TAG);
            rigid.setDeactivationTime(0);
            wake_joined_to(rigid);
        } else if (body.moves() && rigid.isActive()) {
            const float settled = settled_share(body);
            rigid.applyCentralForce(
                to_bullet(body.force + kUp * (kSettledLift * settled * body.settings.mass_kg)));
            rigid.applyTorque(to_bullet(body.torque));
            const float kept = 1 - kSettledDrag * kStepSeconds * settled;
            const auto within_bound = [](const btVector3& v) {
                return v.length2() > square(kFastestBody) ? v.normalized() * kFastestBody : v;
            };
            rigid.setLinearVelocity(within_bound(rigid.getLinearVelocity() * kept));
            rigid.setAngularVelocity(within_bound(rigid.getAngularVelocity() * kept));
        }
        if (steps_left == 1) {
            body.force = body.torque = {};
            body.destination.reset();
        }
    }

    void wake_joined_to(const btRigidBody& rigid) {
        for (const auto& joint : joints_) {
            if (joint && joint->isEnabled() &&
                (&joint->getRigidBodyA() == &rigid || &joint->getRigidBodyB() == &rigid)) {
                wake(*joint);
            }
        }
    }

    void tend_joints() {
        for (const auto& joint : joints_) {
            if (!joint || !joint->isEnabled()) {
                continue;
            }
            if (joint->is_overloaded()) {
                joint->setEnabled(false);
                world_.removeConstraint(joint.get());
                wake(*joint);
            } else {
                joint->project();
            }
        }
    }

    void take_out(int body) {
        btRigidBody* rigid = &bodies_[body]->rigid;
        for (auto& joint : joints_) {
            if (joint && (&joint->getRigidBodyA() == rigid || &joint->getRigidBodyB() == rigid)) {
                if (joint->isEnabled()) {
                    world_.removeConstraint(joint.get());
                }
                joint.reset();
            }
        }
        for (btRigidBody* other : bodies_[body]->ignored) {
            other->setIgnoreCollisionCheck(rigid, false);
            std::erase(static_cast<BulletBody*>(other->getUserPointer())->ignored, rigid);
        }
        world_.removeRigidBody(rigid);
        bodies_[body].reset();
    }

    static btDefaultCollisionConstructionInfo small_pools() {
        btDefaultCollisionConstructionInfo info;
        info.m_defaultMaxPersistentManifoldPoolSize = 1024;
        info.m_defaultMaxCollisionAlgorithmPoolSize = 1024;
        return info;
    }

    btDefaultCollisionConfiguration configuration_{small_pools()};
    btCollisionDispatcher dispatcher_{&configuration_};
    /// Bullet's usual tree orders its nodes by their addresses, so two runs would differ.
    bt32BitAxisSweep3 broadphase_{{-kWorldReach, -kWorldReach, -kWorldReach},
                                  {kWorldReach, kWorldReach, kWorldReach},
                                  kMostBodies + 1,
                                  nullptr,
                                  true};
    JointSolver solver_;
    btRigidBody earth_{0, nullptr, nullptr};  ///< The base of joints to the world.
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    std::vector<std::unique_ptr<BulletBody>> bodies_;
    std::vector<std::unique_ptr<BulletJoint>> joints_;
};

}  // namespace

std::unique_ptr<PhysicsWorld> make_bullet_world() {
    return std::make_unique<BulletWorld>();
}

}  // namespace throng
