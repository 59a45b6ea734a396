// The groups pack. Agents share no state: each shows a sign that names its group and its ticket, and finds
// its own place by counting the earlier tickets around it.
#pragma once

#include <throng/plugin.h>

#include <cmath>

namespace throng::groups {

ThrongNodeType follow_type();
ThrongNodeType walk_together_type();
ThrongNodeType queue_type();
ThrongNodeType shortest_queue_type();
ThrongNodeType flee_type();

/// The first number of a sign. Other packs' signs are unlikely to begin so.
enum class Gathering { queue = 7101, following, party };

inline constexpr int kMostNeighbours = 1024;

struct Membership {
    Gathering gathering;
    ThrongPlace around;
    float ticket;  ///< From 1; 0 for one that is still on its way.
};

struct Count {
    int ahead = 0;          ///< With an earlier ticket; for one with none, with any.
    int coming = 0;         ///< With none yet.
    float last_ticket = 0;  ///< Of those ahead.
};

/// Of the others in that group, within a circle.
Count count_members(const ThrongCall* call, const Membership& own, ThrongPoint middle, float range_m);
void show_membership(const ThrongCall* call, const Membership& own);

inline float number(const ThrongCall* call, int setting) {
    return call->host->value(call, setting).x;
}

inline float ground_distance(ThrongPoint a, ThrongPoint b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

inline ThrongPoint stepped(ThrongPoint from, float heading, float forward_m, float left_m = 0) {
    const float x = std::sin(heading);
    const float z = std::cos(heading);
    return {from.x + x * forward_m + z * left_m, from.y, from.z + z * forward_m - x * left_m};
}

/// Where it is now, if it is an agent.
inline ThrongPlace tracked(const ThrongCall* call, ThrongPlace place) {
    return place.kind == THRONG_AGENT ? call->host->agent_place(call, place.index) : place;
}

}  // namespace throng::groups
