#include "engine/graph/data_types.h"

#include <algorithm>
#include <cmath>

namespace throng {

std::optional<DataType> data_type_named(std::string_view key) {
    const auto* const found = std::find_if(kDataTypes.data(), kDataTypes.data() + kDataTypes.size(),
                                           [&](const DataTypeInfo& info) { return info.key == key; });
    const auto index = static_cast<std::size_t>(found - kDataTypes.data());
    return index < kDataTypes.size() ? std::optional(static_cast<DataType>(index)) : std::nullopt;
}

Numbers fit_to_type(const Numbers& value, DataType type) {
    Numbers fitted{};
    for (int index = 0; index < data_type_info(type).numbers; ++index) {
        fitted[index] =
            std::isnan(value[index]) ? 0 : std::clamp(value[index], -kLargestValue, kLargestValue);
    }
    if (type == DataType::whole) {
        fitted[0] = std::round(fitted[0]);
    } else if (type == DataType::flag || type == DataType::trigger) {
        fitted[0] = fitted[0] != 0 ? 1 : 0;
    }
    return fitted;
}

bool can_convert(DataType from, DataType to) {
    return from != DataType::pose && to != DataType::pose && to != DataType::trigger;
}

Numbers convert_value(const Numbers& value, DataType from, DataType to) {
    Numbers held = fit_to_type(value, from);
    if (data_type_info(from).numbers == 1) {
        held.fill(held[0]);
    } else if (data_type_info(to).numbers == 1) {
        held[0] = std::hypot(std::hypot(held[0], held[1]), std::hypot(held[2], held[3]));
    }
    return fit_to_type(held, to);
}

}  // namespace throng
