#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace throng {

inline constexpr int kMaxAgents = 10000;

enum class Scenario { wander, crossing, circle };

const char* scenario_name(Scenario scenario);
std::optional<Scenario> scenario_named(std::string_view name);

/// Which of a project's graphs animates the crowd.
enum class Animate { matching, graph };

struct CrowdSettings {
    Scenario scenario = Scenario::wander;
    int agents = 500;  ///< 1 to kMaxAgents.
    std::uint64_t seed = 1;
    Animate animate = Animate::matching;
    bool operator==(const CrowdSettings&) const = default;
};

}  // namespace throng
