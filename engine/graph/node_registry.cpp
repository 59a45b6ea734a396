#include "engine/graph/node_registry.h"

#include <algorithm>
#include <cmath>

namespace throng {
namespace {

template <typename List>
const typename List::value_type* find_by_key(const List& list, std::string_view key) {
    const auto found =
        std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.key == key; });
    return found == list.end() ? nullptr : &*found;
}

}  // namespace

const PropertyType* NodeType::property(std::string_view property_key) const {
    return find_by_key(properties, property_key);
}

const TableType* NodeType::table(std::string_view table_key) const {
    return find_by_key(tables, table_key);
}

Ports pose_output_only(const Node& /*node*/, const Graph& /*graph*/) {
    return {{}, {{"pose", "Pose"}}};
}

Ports ports_of(const NodeType& type, const Node& node, const Graph& graph) {
    return type.ports != nullptr ? type.ports(node, graph) : type.fixed_ports;
}

Value property_value(const Properties& stored, const PropertyType& property) {
    const auto found = stored.find(property.key);
    if (found == stored.end()) {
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
    const std::string* text = std::get_if<std::string>(&value);
    const bool is_offered = property.picker != Picker::choice ||
                            (text != nullptr && find_by_key(property.choices, *text) != nullptr);
    return real == nullptr && is_offered && value.index() == property.initial.index() ? value
                                                                                      : property.initial;
}

Value PropertyReader::value(std::string_view key) const {
    return property_value(stored, *find_by_key(types, key));
}

std::vector<PropertyReader> read_table(const Tables& stored, const NodeType& type, std::string_view key) {
    std::vector<PropertyReader> rows;
    if (const auto found = stored.find(std::string(key)); found != stored.end()) {
        for (const Properties& row : found->second) {
            rows.push_back({row, type.table(key)->columns});
        }
    }
    return rows;
}

const NodeType* NodeRegistry::find(std::string_view key) const {
    return find_by_key(types_, key);
}

}  // namespace throng
