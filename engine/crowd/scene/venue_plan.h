// What the tick looks up about a venue, worked out once.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/behaviour/behaviours.h"
#include "engine/crowd/scene/moving_props.h"
#include "engine/crowd/scene/venue.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

inline constexpr float kSlotReach = 1.2F;  ///< Metres that a slot may lie from walkable ground.

struct SlotPlan {
    int point = 0;
    Slot slot;
    NavPoint approach;  ///< The nearest walkable spot.
};

struct PointPlan {
    int first_slot = 0;
    int slot_count = 0;
    std::vector<int> islands;  ///< From which it can be reached.
};

struct ExitPlan {
    std::vector<NavPoint> doors;  ///< A few spots along it, so that those who go there share their ways.
};

struct VenuePlan {
    const NavMesh* mesh = nullptr;  ///< Null on an endless plane, and where nothing can be walked on.
    std::shared_ptr<const Behaviours> behaviours;
    std::vector<PointPlan> points;
    std::vector<SlotPlan> slots;  ///< Point after point.
    std::vector<ExitPlan> exits;
    std::vector<Mover> movers;
    /// The interest points and exits of each type; under the empty type, all the interest points.
    std::map<std::string, std::vector<Place>, std::less<>> by_type;
    std::map<Id, Place> places;
    std::map<Id, int> props;
    std::map<Id, int> parameters;
};

VenuePlan plan_venue(const Venue& venue, std::shared_ptr<const Behaviours> behaviours);

/// The ground at a position, or else the nearest within range. With no mesh it is the position itself.
NavPoint ground_near(const NavMesh* mesh, Vec3 position, float range_m, std::optional<int> island = {});

/// The item's faults that can be seen before it runs.
std::vector<Diagnostic> find_venue_problems(const Venue& venue);

}  // namespace throng
