#include "engine/document/graphs/node_reference.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/graph/data_types.h"
#include "engine/graph/nodes/transition.h"

namespace throng {
namespace {

constexpr const char* kPartsHeading = "Parts of graphs";

std::string heading_of(const NodeType& type) {
    return type.category.empty() ? kPartsHeading : type.category;
}

std::string joined(const auto& items, const auto& text_of) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : "; ") + text_of(item);
    }
    return text;
}

std::string default_text(const PropertyType& property) {
    for (const Choice& choice : property.choices) {
        if (property.initial == Value(choice.key)) {
            return choice.label;
        }
    }
    return std::visit(
        []<typename T>(const T& value) -> std::string {
            if constexpr (std::is_same_v<T, bool>) {
                return value ? "on" : "off";
            } else if constexpr (std::is_same_v<T, Id>) {
                return "none";
            } else if constexpr (std::is_same_v<T, Numbers>) {
                return fmt::format("{:g}", fmt::join(value, ", "));
            } else if constexpr (std::is_same_v<T, float>) {
                return fmt::format("{:g}", value);
            } else {
                return fmt::to_string(value);
            }
        },
        property.initial);
}

std::string range_text(const PropertyType& property) {
    if (!property.choices.empty()) {
        return joined(property.choices, [](const Choice& choice) {
            return fmt::format("{} (`{}`)", choice.label, choice.key);
        });
    }
    const bool is_bounded = property.low < property.high && property.high < kLargestValue;
    return is_bounded ? fmt::format("{:g} to {:g}", property.low, property.high) : "";
}

std::string property_table(const std::vector<PropertyType>& properties, const char* first_column) {
    std::string text =
        fmt::format("\n| {} | Key | Default | Values | Meaning |\n|---|---|---|---|---|\n", first_column);
    for (const PropertyType& property : properties) {
        text += fmt::format("| {} | `{}` | {} | {} | {} |\n", property.label, property.key,
                            default_text(property), range_text(property), property.help);
    }
    return properties.empty() ? "" : text;
}

std::string port_list(const char* heading, const std::vector<Port>& ports) {
    const std::string list = joined(ports, [](const Port& port) {
        return fmt::format("{} (`{}`, {})", port.label, port.key, data_type_info(port.type).key);
    });
    return ports.empty() ? "" : fmt::format("- {}: {}\n", heading, list);
}

std::string section(const NodeType& type) {
    const std::string places = joined(type.allowed_in, [](Contents contents) {
        constexpr std::array kNames{"", "blend trees", "state machines", "behaviours", "the scene"};
        return std::string(kNames[static_cast<std::size_t>(contents)]);
    });
    const Ports ports = ports_of(type, {.type = type.key}, {});
    std::string text =
        fmt::format("\n### {}\n\n{}\n\n- Key: `{}`\n- Goes in: {}\n{}{}{}", type.label, type.help, type.key,
                    places, port_list("Inputs", ports.inputs), port_list("Outputs", ports.outputs),
                    property_table(type.properties, "Property"));
    for (const TableType& table : type.tables) {
        text += fmt::format("\n**{}** (`{}`). {}\n{}", table.label, table.key, table.help,
                            property_table(table.columns, "Column"));
    }
    return text;
}

}  // namespace

std::string node_reference(const NodeRegistry& registry) {
    std::string text =
        "# Node reference\n\n"
        "This page is made from the node registry: `throng nodes > docs/node-reference.md`.\n\n"
        "Ports are listed as a new node has them; some change with its properties. An input with no link "
        "takes\n"
        "the property of the same key. Keys are what [graph files](state-machines.md#graph-files) store.\n";
    std::vector<std::string> headings;
    for (const NodeType& type : registry.types()) {
        if (!type.category.empty() && std::count(headings.begin(), headings.end(), type.category) == 0) {
            headings.push_back(type.category);
        }
    }
    headings.emplace_back(kPartsHeading);
    for (const std::string& heading : headings) {
        text += "\n## " + heading + "\n";
        for (const NodeType& type : registry.types()) {
            text += heading_of(type) == heading ? section(type) : "";
        }
    }
    text += "\n### Actions of a state\n\nAny node in a state machine has these tables too.\n\n";
    for (const TableType& table : action_tables()) {
        text += fmt::format("- **{}** (`{}`). {}\n", table.label, table.key, table.help);
    }
    return text + property_table(action_tables().front().columns, "Column");
}

}  // namespace throng
