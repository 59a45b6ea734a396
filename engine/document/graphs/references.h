// Walks over the ids that nodes and links store in their properties and tables.
#pragma once

#include <algorithm>
#include <set>

#include "engine/graph/node_registry.h"

namespace throng {

/// Calls `visit` with each node and then each link of a graph, which may be const.
void for_each_item(auto& graph, const auto& visit) {
    for (auto& node : graph.nodes) {
        visit(node);
    }
    for (auto& link : graph.links) {
        visit(link);
    }
}

/// Calls `visit` with each Id that a node or a link stores, whether or not its type is known.
void for_each_reference(auto& item, const auto& visit) {
    const auto look_in = [&](auto& properties) {
        for (auto& [key, value] : properties) {
            if (auto* id = std::get_if<Id>(&value)) {
                visit(*id);
            }
        }
    };
    look_in(item.properties);
    for (auto& [key, rows] : item.tables) {
        for (auto& row : rows) {
            look_in(row);
        }
    }
}

inline std::set<Id> references_in(const Graph& graph) {
    std::set<Id> named;
    for_each_item(graph,
                  [&](const auto& item) { for_each_reference(item, [&](Id id) { named.insert(id); }); });
    return named;
}

/// Calls `visit(property, stored, id, table)` for each place at which the type has an Id, set or not.
/// `stored` is the node's properties or the row, and the table is null for a property.
void for_each_picked(const auto& item, const NodeType& type, const auto& visit) {
    const auto look_in = [&](const PropertyReader& reader, const TableType* table) {
        for (const PropertyType& property : reader.types) {
            if (std::holds_alternative<Id>(property.initial)) {
                visit(property, reader.stored, reader.get<Id>(property.key), table);
            }
        }
    };
    look_in({item.properties, type.properties}, nullptr);
    for (const TableType& table : type.tables) {
        for (const PropertyReader& row : read_table(item.tables, type, table.key)) {
            look_in(row, &table);
        }
    }
}

/// Removes the table rows of a node or a link that hold this id.
void remove_rows_naming(auto& item, Id id) {
    for (auto& [key, rows] : item.tables) {
        std::erase_if(rows, [&](const Properties& row) {
            return std::any_of(row.begin(), row.end(),
                               [&](const auto& cell) { return cell.second == Value(id); });
        });
    }
}

}  // namespace throng
