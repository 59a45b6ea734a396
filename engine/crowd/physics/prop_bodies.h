// A scene's floor, props and joints in a physics world.
#pragma once

#include <bitset>

#include "engine/crowd/physics/physics_state.h"
#include "engine/crowd/scene/venue.h"

namespace throng {

inline constexpr int kMostPhysicalProps = 7000;  ///< Later ones stay where they are, and nothing hits them.

bool has_rigid_props(const Venue* venue);

/// Makes the state fit another venue, which may be null. A prop stays as it lies, unless it, its joints or
/// anything joined to it were edited; those start again. False if all that physics sees is as it was.
bool carry_props_over(std::shared_ptr<const Venue> venue, PhysicsState& state);

class PropBodies {
public:
    /// `places` are those of the venue's props now. With no venue there is just an endless floor.
    PropBodies(PhysicsWorld& world, const PhysicsState& state, std::span<const PropPlace> places);

    bool has_moving_parts() const { return !rigid_.empty() || !animated_.empty(); }
    /// Sends props that have keys after their places.
    void follow(std::span<const PropPlace> places);
    void push(Push& push);
    /// Whether a rigid prop may be within a walker's reach. It costs the same however many there are.
    bool any_near(Vec2 position) const { return near_[cell_of(position)]; }
    /// Writes where the rigid props are, and which joints have broken.
    void read(PhysicsState& state, std::span<PropPlace> places);

private:
    struct Placed {
        Id id;
        int prop = 0;  ///< In the scene's list.
        int body = kNoBody;
        Vec3 middle;
        float reach = 0;
        Transform place;  ///< Of an animated one, as it was last sent.
    };

    static constexpr int kCellsAcross = 128;
    static constexpr float kCellSize = 1;
    static std::size_t cell_of(Vec2 position);

    void add_floor(const Venue* venue);
    std::optional<Placed> add_prop(const PhysicsState& state, int index, const PropPlace& place);
    void add_joints(const PhysicsState& state, std::span<const Placed> all);
    void mark_near(Vec2 middle, float reach);

    PhysicsWorld& world_;
    std::vector<Placed> rigid_;
    std::vector<Placed> animated_;
    std::vector<std::pair<Id, int>> joints_;  ///< Those that still hold.
    std::bitset<static_cast<std::size_t>(kCellsAcross) * kCellsAcross>
        near_;  ///< It repeats over the ground.
};

}  // namespace throng
