// An agent's way to its goal. Each agent keeps a Route, and in each tick:
//
//     route.head_for(goal);                  // in a parallel phase, with the order
//     router.plan(routes, places, parallel); // once, between phases
//     heading = follow(mesh, place, route);  // in a parallel phase; ten times a second is enough
#pragma once

#include <array>

#include "engine/navigation/nav_mesh.h"

namespace throng {

enum class RouteState {
    idle,
    wanted,  ///< The router plans it next, or when its turn comes.
    found,
    start_off_mesh,
    goal_off_mesh,
    no_way  ///< Nothing walkable joins the two.
};

/// Where a way bends round an obstacle.
struct RouteCorner {
    NavPoint tight;  ///< At the obstacle.
    NavPoint wide;   ///< As far out from it as the route's berth asks, and the room allows.
};

/// Plain state, to be copied with the crowd. It holds the next few corners, and is planned again for more.
struct Route {
    static constexpr int kCorners = 6;

    RouteState state = RouteState::idle;
    NavPoint goal;
    /// The room that it likes to leave at corners. Give agents different ones, about 0.2 to 1.2, and a
    /// stream of them spreads out.
    float berth_m = 0.4F;
    std::array<RouteCorner, kCorners> corners{};
    int corner_count = 0;
    int next = 0;          ///< The corner that it makes for; past the last, the goal.
    float beyond_m = 0;    ///< From the last of these corners to the goal.
    bool partial = false;  ///< More corners follow these.
    int waits = 0;         ///< How often in a row the router has had no time for it.

    /// Cheap to call on every tick: a goal that has moved a little keeps the way.
    void head_for(const NavPoint& new_goal);
    void stop() {
        state = RouteState::idle;
        waits = 0;
    }
    /// It waits its turn, and has no earlier way to go on with.
    bool is_pending() const { return waits > 0 && corner_count == 0; }
    bool failed() const { return state > RouteState::found; }

    NavPoint planned_goal;  ///< Where the goal was when the corners were found.
};

struct Waypoint {
    Vec3 position;          ///< To walk straight at.
    float remaining_m = 0;  ///< Along the way, from the agent to the goal.
};

/// Passes the corners that are done with. An agent that has been pushed out of sight of its way is given
/// its last waypoint, and the route is wanted again. With no way, the waypoint is where the agent is.
Waypoint follow(const NavMesh& mesh, const NavPoint& place, Route& route);

}  // namespace throng
