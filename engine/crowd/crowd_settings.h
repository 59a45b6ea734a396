#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace throng {

inline constexpr int kMaxAgents = 10000;

/// `scene` runs the project's own scene and behaviours; the others an open plane.
enum class Scenario { wander, crossing, circle, scene };

const char* scenario_name(Scenario scenario);
std::optional<Scenario> scenario_named(std::string_view name);

/// Which of a project's graphs animates the crowd.
enum class Animate { matching, graph };

struct StyleWeight {
    std::string name;
    float weight = 1;
    float share =
        1;  ///< Of the agents. Styles that only some have go to different agents, as far as they can.
    bool operator==(const StyleWeight&) const = default;
};

/// How the whole crowd carries itself, besides what its graph and each agent's properties say.
struct Manner {
    std::vector<StyleWeight> styles;
    std::array<float, 2> emotion{};  ///< On the wheel, within 1 of its middle: pleasure, then arousal.
    float energy = 0;                ///< From -1 to 1; 0 leaves amplitude and tempo as they are.
    float variation = 0;             ///< From 0 to 1.
    bool operator==(const Manner&) const = default;
};

struct CrowdSettings {
    Scenario scenario = Scenario::wander;
    int agents = 500;  ///< At the start: 1 to kMaxAgents, or in a scene from 0.
    std::uint64_t seed = 1;
    Animate animate = Animate::matching;
    Manner manner;
    bool operator==(const CrowdSettings&) const = default;
};

}  // namespace throng
