// The types that are not stored as objects: short lists of numbers, and choices.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "engine/animation/style/style.h"
#include "engine/document/project.h"
#include "engine/graph/data_types.h"

namespace throng::project_file {

template <typename T>
using Of = std::type_identity<T>;

// These are stored as lists of numbers.

constexpr auto parts_of(Of<Interval>) {
    return std::array{&Interval::start_s, &Interval::end_s};
}

constexpr auto parts_of(Of<NoiseKnot>) {
    return std::array{&NoiseKnot::value, &NoiseKnot::slope};
}

constexpr auto parts_of(Of<NoiseOctave>) {
    return std::array{&NoiseOctave::channel, &NoiseOctave::level, &NoiseOctave::first_knot,
                      &NoiseOctave::knot_count};
}

constexpr auto parts_of(Of<Vec3>) {
    return std::array{&Vec3::x, &Vec3::y, &Vec3::z};
}

constexpr auto parts_of(Of<Quat>) {
    return std::array{&Quat::x, &Quat::y, &Quat::z, &Quat::w};
}

template <typename T>
concept NumberList = requires {
    parts_of(Of<T>());
};

// These are stored by name.

inline std::vector<std::string_view> names_of(Of<PartRule>) {
    return {"shown", "hidden", "random"};
}

inline std::vector<std::string_view> names_of(Of<Activity>) {
    return {"idle", "cycle", "start", "stop", "turn", "other"};
}

inline std::vector<std::string_view> names_of(Of<Scenario>) {
    return {scenario_name(Scenario::wander), scenario_name(Scenario::crossing),
            scenario_name(Scenario::circle), scenario_name(Scenario::scene)};
}

inline std::vector<std::string_view> names_of(Of<Animate>) {
    return {"matching", "graph"};
}

inline std::vector<std::string_view> names_of(Of<DataType>) {
    std::vector<std::string_view> names(kDataTypes.size());
    for (std::size_t type = 0; type < names.size(); ++type) {
        names[type] = kDataTypes[type].key;
    }
    return names;
}

inline std::vector<std::string_view> names_of(Of<ParameterSource>) {
    return {"none", "speed", "turn", "direction"};
}

inline std::vector<std::string_view> names_of(Of<ParameterScope>) {
    return {"agent", "scene"};
}

inline std::vector<std::string_view> names_of(Of<Role>) {
    std::vector<std::string_view> names(kRoleCount);
    for (int role = 0; role < kRoleCount; ++role) {
        names[role] = role_info(role_at(role)).name;
    }
    return names;
}

}  // namespace throng::project_file
