#include "engine/graph/data_types.h"

#include <algorithm>
#include <cmath>

namespace throng {
namespace {

/// The last number of a place that is only a position. That of nowhere is 0.
constexpr float kSpotHandle = 1;

bool is_scalar(DataType type) {
    return data_type_info(type).numbers == 1;
}

Numbers from_place(const Numbers& place, DataType to) {
    if (is_scalar(to)) {
        return {place[3] != 0 ? 1.0F : 0.0F};
    }
    return to == DataType::vector2 ? Numbers{place[0], place[2]} : Numbers{place[0], place[1], place[2]};
}

Numbers spot_at(const Numbers& vector, DataType from) {
    if (is_scalar(from)) {
        return {};
    }
    return from == DataType::vector2 ? Numbers{vector[0], 0, vector[1], kSpotHandle}
                                     : Numbers{vector[0], vector[1], vector[2], kSpotHandle};
}

}  // namespace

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
    if ((from == DataType::place && is_scalar(to) && to != DataType::flag) ||
        (to == DataType::place && is_scalar(from))) {
        return false;
    }
    return from != DataType::pose && to != DataType::pose && to != DataType::trigger;
}

Numbers convert_value(const Numbers& value, DataType from, DataType to) {
    Numbers held = fit_to_type(value, from);
    if (from == DataType::place || to == DataType::place) {
        held = from == to ? held : from == DataType::place ? from_place(held, to) : spot_at(held, from);
    } else if (is_scalar(from)) {
        held.fill(held[0]);
    } else if (is_scalar(to)) {
        held[0] = std::hypot(std::hypot(held[0], held[1]), std::hypot(held[2], held[3]));
    }
    return fit_to_type(held, to);
}

}  // namespace throng
