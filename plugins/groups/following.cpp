// Keeping a place behind or beside a leader.
#include <algorithm>
#include <array>

#include "plugins/groups/groups.h"

namespace throng::groups {
namespace {

enum class Escort { leader, spacing, abreast, most, top_pace, seconds };
enum EscortReason { no_leader, leader_left, group_full };

constexpr std::array<const char*, 3> kEscortReasons{"There is no agent to go with. Link one to \"Leader\".",
                                                    "The leader has left the scene.", "The group is full."};

constexpr float kCatchUpPerSecond = 0.7F;  ///< Of the gap to its place.
constexpr float kLeadSeconds = 1.2F;       ///< It makes for where its place will be by then.
constexpr float kWalkingSpeed = 0.3F;      ///< A slower leader stands, and its turning is not followed.
constexpr float kTurnShare = 0.25F;        ///< Of the leader's change of direction, at each thought.
constexpr float kFullTurn = 6.2831853F;

constexpr std::array<ThrongSetting, 6> escort_settings(float spacing_m, float abreast, float most) {
    return {
        {{"leader", "Leader", "The agent to go with, such as the nearest that leads.", THRONG_PLACE},
         {"spacing", "Spacing, m", "Between neighbours.", THRONG_NUMBER, spacing_m, 0.7F, 20},
         {"abreast", "Abreast", "How many walk side by side.", THRONG_WHOLE, abreast, 1, 20},
         {"most", "Most in the group", "Not counting the leader. It fails for any more.", THRONG_WHOLE, most,
          1, 500},
         {"top_pace", "Top pace, m/s", "When it catches up.", THRONG_NUMBER, 2.4F, 0.5F, 10, 1},
         {"seconds", "For, s", "With 0 it goes on until it is interrupted.", THRONG_NUMBER, 0, 0, 86400, 1}}};
}

constexpr auto kFollowSettings = escort_settings(1.3F, 1, 30);
constexpr auto kPartySettings = escort_settings(0.9F, 3, 3);

float escort_number(const ThrongCall* call, Escort which) {
    return number(call, static_cast<int>(which));
}

struct EscortState {
    ThrongPlace leader;
    float ticket;
    float heading;  ///< Of the formation.
    double ends_s;
};

struct Offset {
    float forward_m;
    float left_m;
};

/// Followers fill rows behind the leader. In a party the leader has the middle of the first row.
Offset offset_of(const ThrongCall* call, Gathering gathering, int rank) {
    const auto abreast = static_cast<int>(escort_number(call, Escort::abreast));
    const float spacing = escort_number(call, Escort::spacing);
    const int seat = gathering == Gathering::party ? rank + 1 : rank + abreast;
    const int row = seat / abreast;
    const int column = seat % abreast;
    const int side = column % 2 == 1 ? (column + 1) / 2 : -column / 2;
    return {-static_cast<float>(row) * spacing, static_cast<float>(side) * spacing};
}

int keep_place(const ThrongCall* call, EscortState& state, Offset offset) {
    const ThrongHost& host = *call->host;
    const ThrongPoint velocity = host.agent_velocity(call, state.leader.index);
    const float speed = std::hypot(velocity.x, velocity.z);
    if (speed > kWalkingSpeed) {
        state.heading +=
            kTurnShare * std::remainder(std::atan2(velocity.x, velocity.z) - state.heading, kFullTurn);
    }
    const ThrongPoint place = stepped(state.leader.position, state.heading, offset.forward_m, offset.left_m);
    const float lead_m = speed > kWalkingSpeed ? speed * kLeadSeconds : 0;
    ThrongPlace goal = host.walkable_near(call, stepped(place, state.heading, lead_m));
    if (goal.kind == THRONG_NOWHERE || host.clear_between(call, state.leader.position, goal.position) == 0) {
        // A wall has taken its place, so it falls in behind.
        const float behind_m = std::max(-offset.forward_m, escort_number(call, Escort::spacing));
        return host.move_to(call, state.leader,
                            std::min(std::max(speed, 1.0F) * 1.2F, escort_number(call, Escort::top_pace)),
                            behind_m, 0);
    }
    const float gap = ground_distance(call->position, goal.position) - lead_m;
    const float pace =
        std::clamp(speed + kCatchUpPerSecond * gap, 0.5F, escort_number(call, Escort::top_pace));
    return host.move_to(call, goal, pace, 0.4F, lead_m > 0 ? THRONG_PASS_THROUGH : 0);
}

template <Gathering Kind>
int tick_escort(const ThrongCall* call) {
    const ThrongHost& host = *call->host;
    auto& state = *static_cast<EscortState*>(call->state);
    if (call->starting != 0) {
        const ThrongPlace leader = host.place(call, static_cast<int>(Escort::leader));
        if (leader.kind != THRONG_AGENT || leader.index == call->agent) {
            return host.fail(call, no_leader);
        }
        const float seconds = escort_number(call, Escort::seconds);
        state = {leader, 0, host.heading_at(call, leader), seconds > 0 ? call->time_s + seconds : HUGE_VAL};
    }
    state.leader = tracked(call, state.leader);
    if (state.leader.kind == THRONG_NOWHERE) {
        return host.fail(call, leader_left);
    }
    if (call->time_s >= state.ends_s) {
        return THRONG_SUCCESS;
    }
    constexpr float kStraggle = 8;
    const float range = ground_distance(call->position, state.leader.position) + kStraggle;
    const Count count = count_members(call, {Kind, state.leader, state.ticket}, state.leader.position, range);
    if (static_cast<float>(count.ahead) >= escort_number(call, Escort::most)) {
        return host.fail(call, group_full);
    }
    state.ticket = state.ticket > 0 ? state.ticket : count.last_ticket + 1;
    show_membership(call, {Kind, state.leader, state.ticket});
    return keep_place(call, state, offset_of(call, Kind, count.ahead)) == THRONG_FAILURE ? THRONG_FAILURE
                                                                                         : THRONG_RUNNING;
}

}  // namespace

ThrongNodeType follow_type() {
    return {.key = "follow",
            .label = "Follow",
            .help = "Keeps a place behind a leader, at its pace. Those who follow one leader line up.",
            .kind = THRONG_BEHAVIOUR_NODE,
            .settings = kFollowSettings.data(),
            .setting_count = kFollowSettings.size(),
            .state_bytes = sizeof(EscortState),
            .tick = tick_escort<Gathering::following>,
            .reasons = kEscortReasons.data(),
            .reason_count = kEscortReasons.size()};
}

ThrongNodeType walk_together_type() {
    ThrongNodeType type = follow_type();
    type.key = "walk_together";
    type.label = "Walk together";
    type.help = "Walks beside a leader, at its pace, and falls in behind where there is no room.";
    type.settings = kPartySettings.data();
    type.tick = tick_escort<Gathering::party>;
    return type;
}

}  // namespace throng::groups
