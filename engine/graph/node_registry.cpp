#include "engine/graph/node_registry.h"

#include <algorithm>
#include <cmath>

namespace throng {

const PropertyType* NodeType::property(std::string_view property_key) const {
    const auto found = std::find_if(properties.begin(), properties.end(),
                                    [&](const PropertyType& type) { return type.key == property_key; });
    return found == properties.end() ? nullptr : &*found;
}

Value property_value(const Node& node, const PropertyType& property) {
    const auto found = node.properties.find(property.key);
    if (found == node.properties.end()) {
        return property.initial;
    }
    const Value& value = found->second;
    const int* whole = std::get_if<int>(&value);
    const float* real = std::get_if<float>(&value);
    if (whole != nullptr || (real != nullptr && std::isfinite(*real))) {
        const float number =
            std::clamp(whole != nullptr ? static_cast<float>(*whole) : *real, property.low, property.high);
        if (std::holds_alternative<float>(property.initial)) {
            return number;
        }
        if (std::holds_alternative<int>(property.initial)) {
            return static_cast<int>(std::lround(number));
        }
    }
    return real == nullptr && value.index() == property.initial.index() ? value : property.initial;
}

const NodeType* NodeRegistry::find(std::string_view key) const {
    const auto found =
        std::find_if(types_.begin(), types_.end(), [&](const NodeType& type) { return type.key == key; });
    return found == types_.end() ? nullptr : &*found;
}

}  // namespace throng
