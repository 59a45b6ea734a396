#include "engine/crowd/crowd_settings.h"

#include <array>

namespace throng {
namespace {

constexpr std::array<const char*, 4> kScenarioNames{"wander", "crossing", "circle", "scene"};

}  // namespace

const char* scenario_name(Scenario scenario) {
    return kScenarioNames[static_cast<int>(scenario)];
}

std::optional<Scenario> scenario_named(std::string_view name) {
    for (std::size_t index = 0; index < kScenarioNames.size(); ++index) {
        if (name == kScenarioNames[index]) {
            return static_cast<Scenario>(index);
        }
    }
    return std::nullopt;
}

}  // namespace throng
