#include "engine/navigation/route.h"

#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr float kGoalDrift = 1.5F;  ///< Metres that a goal may move before the way is planned again.
constexpr float kAtWideCorner = 0.4F;
constexpr float kAtTightCorner = 0.05F;
constexpr float kBerthKept = 0.7F;  ///< The share of its berth that a walker keeps when it cuts a corner.

RouteCorner corner_or_goal(const Route& route, int index) {
    return index < route.corner_count ? route.corners[index] : RouteCorner{route.goal, route.goal};
}

bool sees_corner(const NavMesh& mesh, const NavPoint& place, const RouteCorner& corner) {
    return mesh.sees(place, corner.wide) || (corner.tight != corner.wide && mesh.sees(place, corner.tight));
}

/// Whether going straight on to the corner after would leave this one its berth.
bool may_cut(Vec3 position, const RouteCorner& corner, const RouteCorner& after) {
    const Vec2 here = on_ground(position);
    const Vec2 tight = on_ground(corner.tight.position);
    const Vec2 onward = on_ground(after.wide.position);
    const float room = length(nearest_on_segment(here, onward, tight) - tight);
    return room >= kBerthKept * ground_distance(corner.wide.position, corner.tight.position) ||
           dot(here - tight, onward - tight) > 0 ||
           ground_distance(position, corner.wide.position) < kAtWideCorner;
}

void pass_corners(const NavMesh& mesh, const NavPoint& place, Route& route) {
    for (; route.next < route.corner_count; ++route.next) {
        if (route.partial && route.next + 1 == route.corner_count) {
            route.state = RouteState::wanted;
            return;
        }
        RouteCorner& corner = route.corners[route.next];
        const RouteCorner after = corner_or_goal(route, route.next + 1);
        if (may_cut(place.position, corner, after) && sees_corner(mesh, place, after)) {
            continue;
        }
        // From out here something else hides the way on; from the corner itself nothing should.
        if (ground_distance(place.position, corner.tight.position) < kAtTightCorner) {
            route.state = RouteState::wanted;
        } else if (ground_distance(place.position, corner.wide.position) < kAtWideCorner / 2) {
            corner.wide = corner.tight;
        }
        return;
    }
}

float length_from_next(const Route& route) {
    float sum = route.next < route.corner_count ? route.beyond_m : 0;
    for (int index = route.next; index + 1 < route.corner_count; ++index) {
        sum += ground_distance(route.corners[index].tight.position, route.corners[index + 1].tight.position);
    }
    return sum;
}

}  // namespace

void Route::head_for(const NavPoint& new_goal) {
    const bool holds =
        state == RouteState::found
            ? new_goal.on_mesh() && distance(new_goal.position, planned_goal.position) < kGoalDrift
            : state != RouteState::idle && new_goal == goal;
    goal = new_goal;
    if (!holds) {
        state = RouteState::wanted;
        corner_count = next = 0;
    }
}

Waypoint follow(const NavMesh& mesh, const NavPoint& place, Route& route) {
    if (route.state == RouteState::idle || route.failed()) {
        return {place.position};
    }
    if (route.state == RouteState::found) {
        pass_corners(mesh, place, route);
    }
    const RouteCorner corner = corner_or_goal(route, route.next);
    Vec3 aim = corner.wide.position;
    if (!mesh.sees(place, corner.wide)) {
        aim = corner.tight.position;
        if (corner.tight == corner.wide || !mesh.sees(place, corner.tight)) {
            route.state = RouteState::wanted;
        }
    }
    return {aim, ground_distance(place.position, corner.tight.position) + length_from_next(route)};
}

}  // namespace throng
