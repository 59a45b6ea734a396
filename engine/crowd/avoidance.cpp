#include "engine/crowd/avoidance.h"

#include "engine/core/quick_math.h"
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
constexpr float kSeparationRate = 6;    ///< Of an overlap, each second.
constexpr float kSurpriseSpeed = 2.5F;  ///< By which two may close faster than was to be expected.

/// In the order of their size.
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
    const float speed_squared = dot(closing, closing);
    const float discriminant = square(approach) - speed_squared * obstacle.clearance;
    if (std::min(approach, discriminant) <= 0) {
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

/// What an agent could run into, as of one look around.
class Hazards {
public:
    Hazards(const Agents& agents, int agent, std::span<const NeighbourGrid::Body* const> others,
            std::span<const Wall> walls)
        : position_(agents.placement[agent].position),
          velocity_(agents.velocity[agent]),
          walls_(walls),
          count_(others.size()) {
        for (std::size_t index = 0; index < count_; ++index) {
            const NeighbourGrid::Body& other = *others[index];
            const Vec2 offset = on_ground(other.position) - position_;
            const float reach = agents.radius[agent] + other.radius + (other.has_arrived ? 0 : kComfortGap);
            obstacles_[index] = {offset, other.drift, dot(offset, offset) - square(reach), reach};
        }
        // Nobody beyond the goal is in the way.
        if (const Errand& errand = agents.errand[agent]; errand.has_goal) {
            horizon_ = std::min(kHorizon, length(errand.goal - position_) / length(errand.wish.velocity));
        }
    }

    float risk(Vec2 velocity) const {
        // A body takes time to change its way, so part of its present motion stays with it.
        const Vec2 expected = mix(velocity, velocity_, 0.25F);
        float sum = wall_danger(walls_, position_, velocity, std::min(horizon_, kWallHorizon));
        for (std::size_t index = 0; index < count_; ++index) {
            sum += danger(obstacles_[index], expected, horizon_);
        }
        return sum;
    }

private:
    Vec2 position_;
    Vec2 velocity_;
    std::span<const Wall> walls_;
    std::size_t count_;
    std::array<Obstacle, kMaxNeighbours> obstacles_;
    float horizon_ = kHorizon;
};

/// The velocity that costs least in detour and risk together.
Vec2 best_of_the_fan(const Agents& agents, int agent, const Hazards& hazards) {
    const Vec2 wish = agents.errand[agent].wish.velocity;
    const Vec2 last = agents.course[agent].intent.velocity;
    const float speed = length(wish);
    Vec2 best;
    float least = INFINITY;
    const auto consider = [&](Vec2 velocity, float penalty) {
        const float detour =
            (length(velocity - wish) + kSteadinessWeight * length(velocity - last)) / speed + penalty;
        // Most of the fan loses by its detour alone.
        const float cost = detour < least ? detour + kCollisionWeight * hazards.risk(velocity) : detour;
        best = cost < least ? velocity : best;
        least = std::min(least, cost);
    };
    const float slow = std::min(std::max(agents.slowest_gait[agent] / speed, 0.5F), 0.8F);
    for (const float pace : {1.0F, slow}) {
        for (const Vec2 turn : kTurns) {
            if (square(pace * turn.x) + square(pace * turn.z - 1) >= square(least)) {
                break;
            }
            consider(to_world(turn, wish * pace), turn.x > 0 ? kLeftPenalty : 0);
        }
    }
    // One that has come to a halt moves on by the best way there is, or it could wait for ever.
    if (length(agents.velocity[agent]) >= kStandingSpeed) {
        consider({}, 0);
    }
    return best;
}

}  // namespace

Intent avoid_neighbours(const Agents& agents, int agent, std::span<const NeighbourGrid::Body* const> others,
                        std::span<const Wall> walls) {
    const Intent& wish = agents.errand[agent].wish;
    if (dot(wish.velocity, wish.velocity) == 0 || (others.empty() && walls.empty())) {
        return wish;
    }
    const Hazards hazards(agents, agent, others, walls);
    if (hazards.risk(wish.velocity) == 0) {
        return wish;
    }
    if (const std::optional<Intent> in_turn = wait_in_turn(agents, agent, walls)) {
        return *in_turn;
    }
    const Vec2 best = best_of_the_fan(agents, agent, hazards);
    return {best, best == Vec2{} ? agents.course[agent].intent.heading : quick_heading(best)};
}

int count_close(const Agents& agents, int agent, std::span<const NeighbourGrid::Body* const> others) {
    constexpr float kSecondsToNextLook = kAvoidanceInterval * kTickSeconds;
    int close = 0;
    for (int index = 0; index < std::ssize(others); ++index) {
        const NeighbourGrid::Body& other = *others[index];
        const Vec2 offset = on_ground(other.position) - agents.placement[agent].position;
        const float closing = length(other.drift - agents.velocity[agent]) + kSurpriseSpeed;
        const float reach = agents.radius[agent] + other.radius + closing * kSecondsToNextLook;
        close = dot(offset, offset) < square(reach) ? index + 1 : close;
    }
    return close;
}

Vec2 separation(const Agents& agents, int agent, int close) {
    Vec2 push;
    const Neighbours& neighbours = agents.neighbours[agent];
    for (int index = 0; index < std::min(close, neighbours.count); ++index) {
        const int other = neighbours.ids[index];
        const Vec2 away = agents.placement[agent].position - agents.placement[other].position;
        const float reach = agents.radius[agent] + agents.radius[other];
        if (dot(away, away) < square(reach) && agents.present[other] != 0) {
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
