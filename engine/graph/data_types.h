#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/graph/graph.h"

namespace throng {

struct DataTypeInfo {
    const char* key;    ///< As it is stored.
    const char* label;  ///< For people.
    int numbers;        ///< How many of a value's `Numbers` it uses.
};

/// In the order of DataType.
inline constexpr std::array<DataTypeInfo, 9> kDataTypes{{{"pose", "Pose", 0},
                                                         {"float", "Number", 1},
                                                         {"int", "Whole number", 1},
                                                         {"bool", "On or off", 1},
                                                         {"trigger", "Trigger", 1},
                                                         {"vector2", "Vector of 2", 2},
                                                         {"vector3", "Vector of 3", 3},
                                                         {"vector4", "Vector of 4", 4},
                                                         {"place", "Place", 4}}};

constexpr const DataTypeInfo& data_type_info(DataType type) {
    return kDataTypes[static_cast<std::size_t>(type)];
}

std::optional<DataType> data_type_named(std::string_view key);

/// No value in a running graph is larger.
inline constexpr float kLargestValue = 1e6F;

/// The nearest value that the type can hold: finite, whole or 0 or 1 if need be, and 0 in unused places.
Numbers fit_to_type(const Numbers& value, DataType type);

/// Any value becomes any other but a trigger; a pose becomes nothing else. A place and a vector become
/// each other, and a place becomes a flag.
bool can_convert(DataType from, DataType to);

/// A vector gives a scalar its length, and a scalar fills a vector. A place is on if it is somewhere, and
/// its vector of 2 lies on the ground.
Numbers convert_value(const Numbers& value, DataType from, DataType to);

}  // namespace throng
