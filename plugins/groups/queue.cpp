// A line that forms behind an interest point, against the way that the point faces.
#include <algorithm>
#include <array>

#include "plugins/groups/groups.h"

namespace throng::groups {
namespace {

enum class Queue { gate, pace, spacing, service, onward, changes };

constexpr std::array<ThrongSetting, 6> kQueueSettings{
    {{"gate", "Queue at", "The line forms behind it, against the way that it faces.", THRONG_PLACE},
     {"pace", "Pace, m/s", "On the way to the line, and from it.", THRONG_NUMBER, 1.3F, 0.1F, 10, 1},
     {"spacing", "Spacing, m", "Between those in the line.", THRONG_NUMBER, 1, 0.8F, 10},
     {"service", "Time at the front, s", "How long each is held there.", THRONG_NUMBER, 1, 0, 3600, 1},
     {"onward", "Then walk on, m", "Through the gate, which clears the way for the next.", THRONG_NUMBER, 2,
      0, 50},
     {"changes", "May change lines",
      "Until it is in a line, it now and then reads its link again. Good with Shortest queue.",
      THRONG_FLAG}}};

constexpr std::array<const char*, 1> kQueueReasons{"There is nothing to queue at."};

constexpr float kJoiningRange = 2;  ///< From the end of the line, at which one takes a ticket.
constexpr float kLineMargin = 4;    ///< How far from the line a member may be and still count.
constexpr float kInPlace = 0.3F;
constexpr float kAtTheFront = 0.6F;
constexpr float kShufflePace = 0.9F;
constexpr float kSecondThoughts = 0.07F;  ///< The chance, at each thought, of choosing a line again.
constexpr float kFirstTicket = 2;
constexpr float kShoulderToShoulder = 0.45F;
constexpr float kEyeHeight = 1.5F;

float queue_number(const ThrongCall* call, Queue which) {
    return number(call, static_cast<int>(which));
}

struct QueueState {
    ThrongPlace gate;
    float ticket;
    float back_m;  ///< Of its place, from the gate.
    int rank;
    int is_through;
    double served_s;  ///< When its time at the front ends; 0 until it is there.
};

/// Looks so far along the line, and a little further.
Count count_line(const ThrongCall* call, const Membership& own, float heading, float length_m) {
    return count_members(call, own, stepped(own.around.position, heading, -length_m / 2),
                         length_m / 2 + kLineMargin);
}

int walk_on(const ThrongCall* call, const QueueState& state, float heading) {
    const ThrongPlace beyond = call->host->walkable_near(
        call, stepped(state.gate.position, heading, queue_number(call, Queue::onward)));
    if (ground_distance(call->position, beyond.position) < kAtTheFront) {
        return THRONG_SUCCESS;
    }
    return call->host->move_to(call, beyond, queue_number(call, Queue::pace), kAtTheFront,
                               THRONG_PASS_THROUGH);
}

/// A ticket grows with the distance to the gate, so nobody has to squeeze past another to take its turn.
float ticket_for(const ThrongCall* call, const QueueState& state) {
    return state.served_s > 0 ? kFirstTicket / 2
                              : kFirstTicket + ground_distance(call->position, state.gate.position);
}

/// Counts those ahead, joins the line on reaching its end, and gives the spot behind the one ahead.
ThrongPlace find_place(const ThrongCall* call, QueueState& state, float heading) {
    const float spacing = queue_number(call, Queue::spacing);
    const float own_m = ground_distance(call->position, state.gate.position);
    state.ticket = state.ticket > 0 ? ticket_for(call, state) : 0;
    const Count count = count_line(call, {Gathering::queue, state.gate, state.ticket}, heading, state.back_m);
    const float ahead_m = std::max(count.last_ticket - kFirstTicket, 0.0F);
    const bool has_seen_the_end = ahead_m <= state.back_m;
    state.rank = count.ahead;
    state.back_m = count.ahead > 0 ? ahead_m + spacing : 0;
    if (state.ticket > 0 && own_m > ahead_m + kShoulderToShoulder) {
        state.back_m = std::min(state.back_m, own_m);  // It does not step back unless it must.
    }
    const ThrongPlace place =
        call->host->walkable_near(call, stepped(state.gate.position, heading, -state.back_m));
    // Where a wall cuts the line short, its end is nearer than the last in it would have it.
    const bool is_last =
        own_m >= std::min(ahead_m, ground_distance(place.position, state.gate.position) - kJoiningRange / 2);
    if (state.ticket == 0 && has_seen_the_end && is_last &&
        ground_distance(call->position, place.position) < kJoiningRange) {
        state.ticket = ticket_for(call, state);
    }
    return place;
}

int wait_in_line(const ThrongCall* call, QueueState& state, float heading) {
    const ThrongHost& host = *call->host;
    const int last_rank = state.rank;
    const ThrongPlace place = find_place(call, state, heading);
    const float away = ground_distance(call->position, place.position);
    const float pace = queue_number(call, Queue::pace);
    const int moved =
        host.move_to(call, place, away < kJoiningRange ? std::min(pace, kShufflePace) : pace, kInPlace, 0);
    const bool is_there = away < kAtTheFront || (moved == THRONG_SUCCESS && last_rank == 0);
    if (state.ticket == 0 || state.rank > 0) {
        state.served_s = 0;
    } else if (is_there && state.served_s == 0) {
        state.served_s = call->time_s + queue_number(call, Queue::service);
    }
    show_membership(call, {Gathering::queue, state.gate, state.ticket});
    if (state.ticket > 0) {
        ThrongPoint ahead = stepped(state.gate.position, heading, kLineMargin);
        ahead.y += kEyeHeight;
        host.look_at(call, ahead);
    }
    return moved == THRONG_FAILURE ? THRONG_FAILURE : THRONG_RUNNING;
}

int tick_queue(const ThrongCall* call) {
    auto& state = *static_cast<QueueState*>(call->state);
    if (call->starting != 0) {
        state = {call->host->place(call, static_cast<int>(Queue::gate))};
    }
    if (state.ticket == 0 && queue_number(call, Queue::changes) != 0 &&
        call->host->random(call) < kSecondThoughts) {
        const ThrongPlace gate = call->host->place(call, static_cast<int>(Queue::gate));
        state.gate = gate.kind != THRONG_NOWHERE ? gate : state.gate;
    }
    state.gate = tracked(call, state.gate);
    if (state.gate.kind == THRONG_NOWHERE) {
        return call->host->fail(call, 0);
    }
    const float heading = call->host->heading_at(call, state.gate);
    if (state.served_s == 0 || call->time_s < state.served_s) {
        return wait_in_line(call, state, heading);
    }
    const bool was_through = state.is_through != 0;
    state.is_through = 1;
    const int status = walk_on(call, state, heading);
    // On the first step, what it is told is still about its place in the line.
    return status == THRONG_SUCCESS && !was_through && queue_number(call, Queue::onward) > kAtTheFront
               ? THRONG_RUNNING
               : status;
}

enum class Shortest { type, range, detour };

constexpr std::array<ThrongSetting, 3> kShortestSettings{
    {{"type", "Type", "Of the interest points, such as gate. Empty for any.", THRONG_TEXT},
     {"range", "Range, m", "It looks no further than this.", THRONG_NUMBER, 200, 0, 10000},
     {"detour", "Detour for one fewer, m",
      "How much further it will walk for a line that is one person shorter.", THRONG_NUMBER, 2, 0, 100}}};

ThrongValue find_shortest_queue(const ThrongCall* call) {
    constexpr int kSamples = 32;  // With more points than this, it weighs up a random share of them.
    constexpr float kLongestLine = 30;
    const ThrongHost& host = *call->host;
    const float first = host.random(call);
    ThrongPlace best{};
    ThrongPlace last{};
    float least = HUGE_VALF;
    for (int sample = 0; sample < kSamples; ++sample) {
        const ThrongPlace gate = host.interest_point(call, host.text(call, static_cast<int>(Shortest::type)),
                                                     number(call, static_cast<int>(Shortest::range)),
                                                     (static_cast<float>(sample) + first) / kSamples);
        if (gate.kind == last.kind && gate.index == last.index) {
            continue;
        }
        last = gate;
        const float away = ground_distance(call->position, gate.position);
        const Count count = count_members(call, {Gathering::queue, gate, 0}, gate.position,
                                          std::max(away + kLineMargin, kLongestLine));
        const float cost = away + static_cast<float>(count.ahead + count.coming) *
                                      number(call, static_cast<int>(Shortest::detour));
        best = cost < least ? gate : best;
        least = std::min(least, cost);
    }
    return host.place_value(best);
}

}  // namespace

ThrongNodeType queue_type() {
    return {
        .key = "queue",
        .label = "Queue",
        .help = "Joins the end of the line at a place, moves up in turn, waits at the front, and walks on.",
        .kind = THRONG_BEHAVIOUR_NODE,
        .settings = kQueueSettings.data(),
        .setting_count = kQueueSettings.size(),
        .state_bytes = sizeof(QueueState),
        .tick = tick_queue,
        .reasons = kQueueReasons.data(),
        .reason_count = kQueueReasons.size()};
}

ThrongNodeType shortest_queue_type() {
    return {.key = "shortest_queue",
            .label = "Shortest queue",
            .help = "The interest point of a type that is best to queue at, by its distance and its line.",
            .kind = THRONG_VALUE_NODE,
            .settings = kShortestSettings.data(),
            .setting_count = kShortestSettings.size(),
            .evaluate = find_shortest_queue,
            .output_kind = THRONG_PLACE};
}

}  // namespace throng::groups
