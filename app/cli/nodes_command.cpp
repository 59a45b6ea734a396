#include <nlohmann/json.hpp>

#include <iostream>

#include "app/cli/output.h"
#include "engine/document/graphs/node_reference.h"
#include "engine/document/packs/pack_loader.h"
#include "engine/graph/data_types.h"
#include "engine/runtime/bundle.h"

namespace throng::cli {
namespace {

template <typename Item>
Json list_of(const std::vector<Item>& items, Json (*describe)(const Item&)) {
    Json list = Json::array();
    for (const Item& item : items) {
        list.push_back(describe(item));
    }
    return list;
}

Json describe_port(const Port& port) {
    return {{"key", port.key}, {"label", port.label}, {"type", data_type_info(port.type).key}};
}

Json describe_choice(const Choice& choice) {
    return {{"key", choice.key}, {"label", choice.label}};
}

Json describe_property(const PropertyType& property) {
    Json json{{"key", property.key}, {"label", property.label}, {"help", property.help}};
    std::visit(
        [&]<typename T>(const T& initial) {
            if constexpr (std::is_same_v<T, Id>) {
                json["default"] = nullptr;
            } else if constexpr (std::is_same_v<T, float>) {
                json["default"] = rounded(initial);
            } else {
                json["default"] = initial;
            }
        },
        property.initial);
    if (property.low < property.high) {
        json["range"] = {rounded(property.low), rounded(property.high)};
    }
    if (!property.choices.empty()) {
        json["choices"] = list_of(property.choices, describe_choice);
    }
    return json;
}

Json describe_table(const TableType& table) {
    return {{"key", table.key},
            {"label", table.label},
            {"help", table.help},
            {"columns", list_of(table.columns, describe_property)}};
}

Json describe_type(const NodeType& type) {
    const Ports ports = ports_of(type, {.type = type.key}, {});
    return {{"key", type.key},
            {"label", type.label},
            {"help", type.help},
            {"category", type.category},
            {"pack", type.pack},
            {"inputs", list_of(ports.inputs, describe_port)},
            {"outputs", list_of(ports.outputs, describe_port)},
            {"properties", list_of(type.properties, describe_property)},
            {"tables", list_of(type.tables, describe_table)}};
}

}  // namespace

Result<Output> list_nodes() {
    for (const Error& refusal : refused_packs()) {
        std::cerr << "warning: " << refusal.message() << '\n';
    }
    return make_output(node_reference(built_in_nodes()),
                       {{"nodes", list_of(built_in_nodes().types(), describe_type)}});
}

}  // namespace throng::cli
