#include "engine/crowd/scenarios.h"

namespace throng {
namespace {

constexpr float kWanderAreaPerAgent = 10;
constexpr int kWanderTicks = 3 * kTickHz;
constexpr float kJoggerShare = 0.12F;
constexpr float kBlockAreaPerAgent = 2;
constexpr float kBlockGap = 30;

constexpr float kArrivalRadius = 1;
constexpr float kStopRadius = 0.55F;      ///< A walker takes about this far to stop.
constexpr float kDisplacedRadius = 0.9F;  ///< Farther than this, one that had arrived sets off again.

float wander_radius(const CrowdSettings& settings) {
    return std::sqrt(kWanderAreaPerAgent * static_cast<float>(settings.agents) / kPi);
}

Intent pick_wander(const CrowdSettings& settings, Vec2 position, const Gaits& gaits, Random& random) {
    const bool jogs = random.uniform() < kJoggerShare;
    const float speed = gaits.choose(jogs ? random.uniform(1.9F, 2.6F) : random.uniform(0.8F, 1.5F));
    float heading = random.uniform(-kPi, kPi);
    // Those who have strayed turn back, which keeps the density.
    if (length(position) > wander_radius(settings)) {
        heading = wrap_angle(heading_of(-position) + heading / 3);
    }
    return {heading_direction(heading) * speed, heading};
}

/// A sunflower's spiral: evenly filled for any count, and an agent's place does not depend on the count.
Vec2 wander_position(int agent, Random& random) {
    constexpr double kGoldenAngle = 2.399963229728653;
    const float radius = std::sqrt(kWanderAreaPerAgent * static_cast<float>(agent) / kPi);
    const auto angle = static_cast<float>(std::fmod(kGoldenAngle * agent, 2 * std::numbers::pi));
    const float scatter = agent == 0 ? 0 : 0.6F;
    return heading_direction(angle) * radius + Vec2{random.uniform(-1, 1), random.uniform(-1, 1)} * scatter;
}

Vec2 crossing_position(const CrowdSettings& settings, int agent) {
    const float spacing = std::sqrt(kBlockAreaPerAgent);
    const int block_size = (settings.agents + 1) / 2;
    const int abreast = static_cast<int>(std::ceil(std::sqrt(static_cast<float>(block_size))));
    const int rank = agent / 2 / abreast;
    const int file = agent / 2 % abreast;
    const float depth = kBlockGap / 2 + spacing * static_cast<float>(rank);
    return {agent % 2 == 0 ? -depth : depth,
            spacing * (static_cast<float>(file) - static_cast<float>(abreast - 1) / 2)};
}

Vec2 circle_position(const CrowdSettings& settings, int agent) {
    const auto count = static_cast<float>(settings.agents);
    return heading_direction(2 * kPi * static_cast<float>(agent) / count) * std::max(5.0F, count / 5);
}

}  // namespace

void head_for_goal(const Placement& placement, const Gaits& gaits, Errand& errand) {
    const Vec2 way = errand.goal - placement.position;
    errand.arrived = length(way) < (errand.arrived ? kDisplacedRadius : kStopRadius);
    if (errand.arrived) {
        errand.wish = {{}, placement.heading};
    } else {
        errand.wish = {way * (gaits.choose(errand.pace) / length(way)), heading_of(way)};
    }
}

Start start_of(const CrowdSettings& settings, int agent, const Gaits& gaits, Random& random) {
    Start start;
    if (settings.scenario == Scenario::wander) {
        const Vec2 position = wander_position(agent, random);
        start.errand.wish = pick_wander(settings, position, gaits, random);
        start.placement = {position, start.errand.wish.heading};
        return start;
    }
    const bool crossing = settings.scenario == Scenario::crossing;
    const Vec2 position = crossing ? crossing_position(settings, agent) : circle_position(settings, agent);
    start.errand.has_goal = true;
    start.errand.goal = crossing ? Vec2{-position.x, position.z} : -position;
    start.errand.pace = random.uniform(1.15F, 1.4F);
    start.placement = {position, heading_of(start.errand.goal - position)};
    head_for_goal(start.placement, gaits, start.errand);
    return start;
}

bool is_due_for_update(const Errand& errand, std::int64_t tick, int agent) {
    // A stride with no factor in common with the period spreads the changes of mind over all its ticks.
    constexpr std::int64_t kStagger = 67;
    return errand.has_goal || (tick + 1 + agent * kStagger) % kWanderTicks == 0;
}

void update_errand(const CrowdSettings& settings, int agent, const Gaits& gaits, Agents& agents) {
    Errand& errand = agents.errand[agent];
    if (errand.has_goal) {
        head_for_goal(agents.placement[agent], gaits, errand);
    } else {
        errand.wish = pick_wander(settings, agents.placement[agent].position, gaits, agents.random[agent]);
    }
}

float share_arrived(const Agents& agents) {
    int with_goal = 0;
    int arrived = 0;
    for (int agent = 0; agent < agents.size(); ++agent) {
        const Errand& errand = agents.errand[agent];
        if (agents.present[agent] != 0 && errand.has_goal) {
            ++with_goal;
            arrived += length(errand.goal - agents.placement[agent].position) <= kArrivalRadius ? 1 : 0;
        }
    }
    return static_cast<float>(arrived) / static_cast<float>(std::max(with_goal, 1));
}

}  // namespace throng
