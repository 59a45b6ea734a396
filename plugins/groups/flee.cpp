#include <array>

#include "plugins/groups/groups.h"

namespace throng::groups {
namespace {

enum class Flee { threat, safe, pace };
enum FleeReason { no_threat, cornered };

constexpr std::array<ThrongSetting, 3> kFleeSettings{
    {{"threat", "Flee from", "A place, or an agent that may give chase.", THRONG_PLACE},
     {"safe", "Safe at, m", "It succeeds once it is this far away.", THRONG_NUMBER, 12, 0.5F, 1000, 1},
     {"pace", "Pace, m/s", "A jog is 3.", THRONG_NUMBER, 3, 0.1F, 10, 1}}};

constexpr std::array<const char*, 2> kFleeReasons{"There is nothing to flee from.",
                                                  "It is cornered: no way leads further from the threat."};

struct FleeState {
    ThrongPlace threat;
    ThrongPlace refuge;
    double looks_again_s;
};

/// The spot in plain view that gains most on the threat; nowhere if none gains.
ThrongPlace find_refuge(const ThrongCall* call, ThrongPoint threat) {
    constexpr std::array kTurns{0.0F, 0.6F, -0.6F, 1.2F, -1.2F, 1.7F, -1.7F};
    constexpr float kLeastGain = 0.3F;
    const float away = std::atan2(call->position.x - threat.x, call->position.z - threat.z);
    ThrongPlace best{};
    float farthest = ground_distance(call->position, threat) + kLeastGain;
    for (const float reach_m : {6.0F, 2.5F}) {
        for (const float turn : kTurns) {
            const ThrongPlace spot =
                call->host->walkable_near(call, stepped(call->position, away + turn, reach_m));
            const float distance = ground_distance(spot.position, threat);
            if (spot.kind != THRONG_NOWHERE && distance > farthest &&
                call->host->clear_between(call, call->position, spot.position) != 0) {
                best = spot;
                farthest = distance;
            }
        }
    }
    return best;
}

int tick_flee(const ThrongCall* call) {
    constexpr double kLookEverySeconds = 0.6;
    const ThrongHost& host = *call->host;
    auto& state = *static_cast<FleeState*>(call->state);
    if (call->starting != 0) {
        state = {host.place(call, static_cast<int>(Flee::threat))};
        if (state.threat.kind == THRONG_NOWHERE) {
            return host.fail(call, no_threat);
        }
    }
    state.threat = tracked(call, state.threat);
    if (state.threat.kind == THRONG_NOWHERE || ground_distance(call->position, state.threat.position) >=
                                                   number(call, static_cast<int>(Flee::safe))) {
        return THRONG_SUCCESS;
    }
    if (call->time_s >= state.looks_again_s) {
        state.refuge = find_refuge(call, state.threat.position);
        state.looks_again_s = call->time_s + kLookEverySeconds;
    }
    if (state.refuge.kind == THRONG_NOWHERE) {
        return host.fail(call, cornered);
    }
    const int moved = host.move_to(call, state.refuge, number(call, static_cast<int>(Flee::pace)), 0.3F,
                                   THRONG_PASS_THROUGH);
    return moved == THRONG_FAILURE ? THRONG_FAILURE : THRONG_RUNNING;
}

}  // namespace

ThrongNodeType flee_type() {
    return {.key = "flee",
            .label = "Flee",
            .help = "Runs from a place or an agent, round what is in the way, until it is far enough.",
            .kind = THRONG_BEHAVIOUR_NODE,
            .settings = kFleeSettings.data(),
            .setting_count = kFleeSettings.size(),
            .state_bytes = sizeof(FleeState),
            .tick = tick_flee,
            .reasons = kFleeReasons.data(),
            .reason_count = kFleeReasons.size()};
}

}  // namespace throng::groups
