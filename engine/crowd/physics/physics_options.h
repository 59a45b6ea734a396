#pragma once

#include <functional>
#include <memory>

namespace throng {

class PhysicsWorld;

inline constexpr int kMostRagdolls = 64;

struct PhysicsOptions {
    /// A crowd makes its world when it first needs one, and again after a rewind or an edit. With no
    /// factory there is no physics: pushes do nothing, and props stay where they are.
    std::function<std::unique_ptr<PhysicsWorld>()> make_world;
    /// The budget, up to kMostRagdolls. Beyond it, an agent that is shoved only steps back.
    int most_ragdolls = 24;
};

}  // namespace throng
