// Solid props that are no part of the navigation mesh, as upright boxes that agents keep out of.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/crowd/scene/scene.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

struct Venue;

struct Mover {
    int prop = 0;
    Vec3 low;  ///< Its bounds in its own space, before its size.
    Vec3 high;
    bool shoves = false;  ///< Keys move it, so nobody can push it away.
};

/// Leaves out those that a joint holds, such as doors, which agents must walk into.
std::vector<Mover> find_movers(const Venue& venue);

/// Where a mover is on one tick.
class Blocker {
public:
    Blocker() = default;
    Blocker(const Mover& mover, const PropPlace& place);

    bool shoves() const { return shoves_; }
    /// Whether it is within range of one who stands there, and neither underfoot nor overhead.
    bool is_near(Vec3 position, float range_m) const;
    /// The shortest step that leaves a margin between the position and the box; zero if there is one.
    Vec2 way_out(Vec2 position, float margin_m) const;
    bool crosses(Vec2 from, Vec2 to, float margin_m) const;
    /// The corner to make for on the shorter way round.
    Vec2 way_round(Vec2 from, Vec2 to, float margin_m) const;

private:
    Vec2 inside(Vec2 position) const { return to_local(position - middle_, forward_); }

    Vec2 middle_;
    Vec2 forward_{0, 1};
    Vec2 half_;
    float bottom_ = 0;
    float top_ = 0;
    bool shoves_ = false;
};

}  // namespace throng
