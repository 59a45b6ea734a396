#include "engine/crowd/avoidance.h"

#include "engine/crowd/waiting.h"
#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr float kHorizon = 3;  ///< Seconds beyond which a collision is no concern.
constexpr float kWallHorizon = 0.8F;
constexpr float kComfortGap = 0.2F;  ///< Metres that walkers like to leave between them.
constexpr float kCollisionWeight = 1.6F;
constexpr float kSteadinessWeight = 0.35F;
constexpr float kLeftPenalty = 0.06F;  ///< A shared habit of passing on the right settles head-on meetings.
constexpr float kStandingSpeed = 0.15F;
constexpr float kSeparationRate = 6;  ///< Of an overlap, each second.

constexpr std::array kTurnsDegrees{0.0F,   -10.0F, 10.0F,  -22.0F, 22.0F,   -36.0F, 36.0F,
                                   -55.0F, 55.0F,  -80.0F, 80.0F,  -115.0F, 115.0F};

const std::array<Vec2, kTurnsDegrees.size()> kTurns = [] {
    std::array<Vec2, kTurnsDegrees.size()> turns;
    std::transform(kTurnsDegrees.begin(), kTurnsDegrees.end(), turns.begin(),
                   [](float turn) { return heading_direction(radians(turn)); });
    return turns;
}();

struct Obstacle {
    Vec2 offset;
    Vec2 velocity;
    float clearance = 0;  ///< The squared distance less the squared reach; negative inside it.
    float reach = 0;
};

/// 0 for a velocity that is clear of the obstacle within the horizon, rising as the collision nears.
float danger(const Obstacle& obstacle, Vec2 velocity, float horizon) {
    const Vec2 closing = velocity - obstacle.velocity;
    const float approach = dot(closing, obstacle.offset);
    if (approach <= 0) {
        return 0;
    }
    const float speed_squared = dot(closing, closing);
    const float discriminant = square(approach) - speed_squared * obstacle.clearance;
    if (discriminant <= 0) {
        return 0;
    }
    const float root = std::sqrt(discriminant);
    const float seconds = std::max((approach - root) / speed_squared, 0.0F);
    // A graze counts for less than a full hit, which gives the fan a slope to follow.
    const float directness =
        std::min(std::min(root, approach) / (std::sqrt(speed_squared) * obstacle.reach), 1.0F);
    return std::max(1 / (seconds + 0.3F) - 1 / (horizon + 0.3F), 0.0F) * (0.3F + 0.7F * directness);
}

/// As for an obstacle, of the first wall that the velocity runs into. A glancing hit counts for little.
float wall_danger(std::span<const Wall> walls, Vec2 position, Vec2 velocity, float horizon) {
    float worst = 0;
    for (const Wall& wall : walls) {
        const float seconds = seconds_to_wall(wall, position, velocity);
        if (seconds < horizon) {
            const float directness = -dot(unit_or_zero(velocity), left_of(unit_or_zero(wall.to - wall.from)));
            worst =
                std::max(worst, (1 / (seconds + 0.3F) - 1 / (horizon + 0.3F)) * (0.3F + 0.7F * directness));
        }
    }
    return worst;
}

}  // namespace

Intent avoid_neighbours(const Agents& agents, int agent, std::span<const Wall> walls) {
    const Errand& errand = agents.errand[agent];
    const float speed = length(errand.wish.velocity);
    const Neighbours& neighbours = agents.neighbours[agent];
    if (speed == 0 || (neighbours.count == 0 && walls.empty())) {
        return errand.wish;
    }
    const Vec2 position = agents.placement[agent].position;
    std::array<Obstacle, kMaxNeighbours> obstacles;
    for (int index = 0; index < neighbours.count; ++index) {
        const int other = neighbours.ids[index];
        const Vec2 offset = agents.placement[other].position - position;
        const float reach =
            agents.radius[agent] + agents.radius[other] + (agents.errand[other].arrived ? 0 : kComfortGap);
        obstacles[index] = {offset, mix(agents.velocity[other], agents.course[other].intent.velocity, 0.5F),
                            dot(offset, offset) - square(reach), reach};
    }
    // Nobody beyond the goal is in the way.
    const float horizon =
        errand.has_goal ? std::min(kHorizon, length(errand.goal - position) / speed) : kHorizon;
    const auto risk = [&](Vec2 velocity) {
        // A body takes time to change its way, so part of its present motion stays with it.
        const Vec2 expected = mix(velocity, agents.velocity[agent], 0.25F);
        float sum = wall_danger(walls, position, velocity, std::min(horizon, kWallHorizon));
        for (int index = 0; index < neighbours.count; ++index) {
            sum += danger(obstacles[index], expected, horizon);
        }
        return sum;
    };
    if (risk(errand.wish.velocity) == 0) {
        return errand.wish;
    }

    if (const std::optional<Intent> in_turn = wait_in_turn(agents, agent, walls)) {
        return *in_turn;
    }

    const Intent& last = agents.course[agent].intent;
    const auto cost_of = [&](Vec2 velocity) {
        const float detour =
            length(velocity - errand.wish.velocity) + kSteadinessWeight * length(velocity - last.velocity);
        return detour / speed + kCollisionWeight * risk(velocity);
    };
    Vec2 best;
    // One that has come to a halt moves on by the best way there is, or it could wait for ever.
    float least = length(agents.velocity[agent]) < kStandingSpeed ? INFINITY : cost_of(best);
    const float slow = std::min(std::max(agents.slowest_gait[agent], 0.5F * speed), 0.8F * speed);
    for (const float pace : {speed, slow}) {
        for (const Vec2 turn : kTurns) {
            const Vec2 velocity = to_world(turn, errand.wish.velocity * (pace / speed));
            const float cost = cost_of(velocity) + (turn.x > 0 ? kLeftPenalty : 0);
            if (cost < least) {
                least = cost;
                best = velocity;
            }
        }
    }
    return {best, best == Vec2{} ? last.heading : heading_of(best)};
}

Vec2 separation(const Agents& agents, int agent) {
    Vec2 push;
    const Neighbours& neighbours = agents.neighbours[agent];
    for (int index = 0; index < neighbours.count; ++index) {
        const int other = neighbours.ids[index];
        const Vec2 away = agents.placement[agent].position - agents.placement[other].position;
        const float reach = agents.radius[agent] + agents.radius[other];
        if (dot(away, away) < square(reach)) {
            const float gap = length(away);
            const Vec2 direction = gap > 1e-4F ? away / gap : Vec2{agent < other ? 1.0F : -1.0F, 0};
            const float closing =
                std::max(dot(agents.velocity[other] - agents.velocity[agent], direction), 0.0F);
            push += direction *
                    ((reach - gap) * kSeparationRate + closing * smoothstep(reach, 0.75F * reach, gap));
        }
    }
    return push;
}

}  // namespace throng
