#include "engine/crowd/scene/scene_queries.h"

#include "engine/crowd/crowd_settings.h"

namespace throng {
namespace {

constexpr float kHalfAStorey = 2;

}  // namespace

float scene_time_s(const Scene& scene, std::int64_t ticks) {
    const std::int64_t period = std::llround(scene.repeat_s * kTickHz);
    return static_cast<float>(period > 0 ? ticks % period : ticks) / kTickHz;
}

PropPlace place_at(const Prop& prop, float time_s) {
    if (prop.keys.empty()) {
        return prop.place;
    }
    const auto next = std::upper_bound(prop.keys.begin(), prop.keys.end(), time_s,
                                       [](float time, const PropKey& key) { return time < key.time_s; });
    if (next == prop.keys.begin() || next == prop.keys.end()) {
        return (next == prop.keys.begin() ? prop.keys.front() : prop.keys.back()).place;
    }
    const PropKey& last = *(next - 1);
    const float share = (time_s - last.time_s) / (next->time_s - last.time_s);
    return {mix(last.place.position, next->place.position, share),
            slerp(last.place.rotation, next->place.rotation, share),
            mix(last.place.size, next->place.size, share)};
}

bool holds(const Footprint& area, Vec3 position) {
    const Vec2 offset = on_ground(position - area.position);
    if (dot(offset, offset) > dot(area.size, area.size) / 4 ||
        std::abs(position.y - area.position.y) > kHalfAStorey) {
        return false;
    }
    const Vec2 local = rotate(offset, -area.heading);
    return std::abs(local.x) <= area.size.x / 2 && std::abs(local.z) <= area.size.z / 2;
}

int starting_agents(const Scene& scene) {
    auto count = static_cast<std::int64_t>(scene.agents.size());
    for (const Population& population : scene.populations) {
        count += population.count;
    }
    return static_cast<int>(std::min<std::int64_t>(count, kMaxAgents));
}

}  // namespace throng
