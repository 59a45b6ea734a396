#include "engine/behaviour/mind.h"

namespace throng {

TreeTick ticks_in(float seconds) {
    constexpr float kMonthSeconds = 30 * 24 * 3600;
    return seconds > 0 ? static_cast<TreeTick>(std::lround(std::min(seconds, kMonthSeconds) * kTickHz)) : 0;
}

Mind::Mind(const AgentContext& context, World& world, std::byte* state)
    : context_(context), world_(world), state_(state) {
    context_.mind = this;
}

Place Mind::tracked(Place place) const {
    if (place.kind != Place::Kind::agent) {
        return place;
    }
    return world_.is_present(place.index) ? Place{place.kind, place.index, world_.position(place.index)}
                                          : Place{};
}

void Mind::set_property(int parameter, ParameterScope scope, const Numbers& value) {
    if (scope == ParameterScope::scene) {
        world_.set_scene_property(agent(), parameter, value);
        return;
    }
    int slot = 0;
    while (slot < write_count_ && writes_[slot].parameter != parameter) {
        ++slot;
    }
    if (slot == kMostWrites) {
        context_.parameter(parameter) = value;
        return;
    }
    writes_[slot] = {parameter, value};
    write_count_ = std::max(write_count_, slot + 1);
}

void Mind::write_properties() {
    for (int slot = 0; slot < write_count_; ++slot) {
        context_.parameter(writes_[slot].parameter) = writes_[slot].value;
    }
    write_count_ = 0;
}

}  // namespace throng
