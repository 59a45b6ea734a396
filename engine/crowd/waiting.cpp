#include "engine/crowd/waiting.h"

#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr float kPressRange = 1.8F;  ///< Metres within which those ahead count as a press.
constexpr int kLeastPress = 3;
constexpr float kHeldUpShare = 0.55F;  ///< One that makes less of its wished speed is held up.
constexpr float kOncoming = -0.3F;     ///< The cosine between two ways, below which they are opposed.
constexpr float kSqueeze = 0.88F;      ///< The share of their widths at which people brush past each other.

// Seconds.
constexpr float kHeadway = 0.45F;
constexpr float kForesight = 0.5F;  ///< For which those ahead are trusted to keep going.
constexpr float kBrakingTime = 0.3F;

// Metres.
constexpr float kRoomToStart = 0.3F;
constexpr float kRoomToGoOn = 0.15F;
constexpr float kAmpleRoom = 1.5F;

constexpr std::array kSidestepsDegrees{0.0F, -18.0F, 18.0F, -38.0F, 38.0F};

/// Someone to keep behind, as seen from the agent.
struct Leader {
    Vec2 offset;
    float reach = 0;
};

float room_behind(const Leader& leader, Vec2 direction) {
    const float along = dot(leader.offset, direction);
    const float aside = dot(leader.offset, left_of(direction));
    return along > 0 && std::abs(aside) < leader.reach
               ? along - std::sqrt(square(leader.reach) - square(aside))
               : INFINITY;
}

/// Of two who go much the same way, exactly one is ahead, so they never wait for each other.
bool goes_first(const Agents& agents, int other, int agent) {
    const Vec2 own_way = unit_or_zero(agents.errand[agent].wish.velocity);
    const Vec2 other_way = unit_or_zero(agents.errand[other].wish.velocity);
    const Vec2 offset = agents.placement[other].position - agents.placement[agent].position;
    return other_way != Vec2{} && dot(own_way, other_way) > kOncoming && dot(offset, own_way + other_way) > 0;
}

bool is_held_up(const Agents& agents, int agent) {
    const Vec2 wish = agents.errand[agent].wish.velocity;
    return dot(agents.velocity[agent], wish) < kHeldUpShare * dot(wish, wish);
}

/// The direction near to its way in which it gets furthest, and how far that is, less for a sidestep.
std::pair<Vec2, float> roomiest_way(Vec2 way, Vec2 position, std::span<const Leader> leaders,
                                    std::span<const Wall> walls) {
    std::pair<Vec2, float> best{way, -INFINITY};
    for (const float turn : kSidestepsDegrees) {
        const Vec2 direction = rotate(way, radians(turn));
        float room = kAmpleRoom;
        for (const Leader& leader : leaders) {
            room = std::min(room, room_behind(leader, direction));
        }
        for (const Wall& wall : walls) {
            room = turn == 0 ? room : std::min(room, seconds_to_wall(wall, position, direction));
        }
        room *= square(square(dot(direction, way)));
        best = room > best.second ? std::pair(direction, room) : best;
    }
    return best;
}

}  // namespace

float seconds_to_wall(const Wall& wall, Vec2 position, Vec2 velocity) {
    const Vec2 along = wall.to - wall.from;
    const float closing = -dot(velocity, left_of(along));
    const float room = dot(position - wall.from, left_of(along));
    if (closing <= 0 || room < -0.01F * length(along)) {
        return INFINITY;
    }
    const float seconds = std::max(room / closing, 0.0F);
    const float share = dot(position + velocity * seconds - wall.from, along) / dot(along, along);
    return share >= 0 && share <= 1 ? seconds : INFINITY;
}

std::optional<Intent> wait_in_turn(const Agents& agents, int agent, std::span<const Wall> walls) {
    const Errand& errand = agents.errand[agent];
    const Vec2 position = agents.placement[agent].position;
    const Neighbours& neighbours = agents.neighbours[agent];
    std::array<Leader, kMaxNeighbours> leaders;
    int count = 0;
    int press = 0;
    for (int index = 0; errand.patient && index < neighbours.count; ++index) {
        const int other = neighbours.ids[index];
        if (goes_first(agents, other, agent)) {
            const Vec2 offset = agents.placement[other].position - position;
            leaders[count++] = {offset + agents.velocity[other] * kForesight,
                                kSqueeze * (agents.radius[agent] + agents.radius[other])};
            press += length(offset) < kPressRange && is_held_up(agents, other) ? 1 : 0;
        }
    }
    if (press < kLeastPress) {
        return {};
    }
    const auto [best, best_room] =
        roomiest_way(unit_or_zero(errand.wish.velocity), position, std::span(leaders).first(count), walls);
    const bool waits = agents.course[agent].intent.velocity == Vec2{};
    if (best_room < (waits ? kRoomToStart : kRoomToGoOn) + kBrakingTime * dot(agents.velocity[agent], best)) {
        return Intent{{}, errand.wish.heading};
    }
    const float speed =
        std::min(std::max(best_room / kHeadway, agents.slowest_gait[agent]), length(errand.wish.velocity));
    return Intent{best * speed, heading_of(best)};
}

}  // namespace throng
