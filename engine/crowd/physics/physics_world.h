// All that a crowd asks of a physics engine. engine/physics implements it on Bullet; a game may hand the
// crowd an implementation of its own, or none.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/core/gravity.h"
#include "engine/crowd/physics/joint.h"

namespace throng {

inline constexpr int kNoBody = -1;
inline constexpr int kMostBodies = 8192;  ///< A crowd never has more in its world.

/// A shape about its body's origin, which is the centre of mass.
struct Collider {
    /// A capsule and a cylinder stand along Y. A mesh is only for a body with no mass, and a plane, which
    /// fills all below y = 0, only for one that never moves.
    enum class Kind { box, sphere, capsule, cylinder, hulls, mesh, plane };

    Kind kind = Kind::box;
    Vec3 half_size;                        ///< Of its bounds; x is a round shape's radius.
    std::vector<std::vector<Vec3>> hulls;  ///< The corners of each convex piece.
    std::vector<Vec3> mesh;                ///< Three corners for each triangle.
};

struct BodyState {
    Transform place;
    Vec3 velocity;
    Vec3 spin;  ///< Radians a second, in the world's axes.
    bool asleep = false;
};

struct BodySettings {
    /// A limb has more friction and drag than a prop, and falls asleep sooner.
    enum class Kind { fixed, animated, prop, limb };

    Kind kind = Kind::fixed;
    float mass_kg = 0;  ///< Of a prop or a limb.
    bool collides = true;
    bool meets_walkers = false;
};

/// An agent on its feet. It is no body of the world, but leans on those in its way.
struct Walker {
    Vec3 feet;
    float radius = 0;
    float height = 0;
    Vec3 velocity;
    float most_force = 0;  ///< Newtons.
};

struct WalkerContact {
    Vec3 overlap;  ///< The shift that would take it out of the body that it is deepest in.
    Vec3 blow;     ///< Newton seconds, from bodies that came at it.
};

/// Bodies and joints are named by numbers, which may be used again once they are removed. It is called
/// from one thread at a time, and the same calls must give the same results.
class PhysicsWorld {
public:
    virtual ~PhysicsWorld() = default;

    virtual int add_body(const Collider& collider, const BodySettings& settings, const BodyState& state) = 0;
    /// Its joints go with it.
    virtual void remove_body(int body) = 0;
    virtual BodyState state(int body) const = 0;
    /// Takes an animated body there over the next step.
    virtual void move_body(int body, const Transform& to) = 0;
    /// Lets two bodies pass through each other.
    virtual void ignore_contacts(int body, int other) = 0;

    /// With kNoBody for a base, the body is joined to the world.
    virtual int add_joint(int body, int base, const JointSettings& settings) = 0;
    /// Changes the frames, limits, drives and targets.
    virtual void change_joint(int joint, const JointSettings& settings) = 0;
    virtual bool is_broken(int joint) const = 0;

    /// Both are in the world's axes, and about the centre of mass. A force lasts for the next step.
    virtual void add_impulse(int body, Vec3 impulse, Vec3 angular_impulse) = 0;
    virtual void add_force(int body, Vec3 force, Vec3 torque) = 0;
    /// The walker pushes on what it touches, over the next step.
    virtual WalkerContact press(const Walker& walker) = 0;

    /// Goes on by one tick.
    virtual void step() = 0;
};

}  // namespace throng
