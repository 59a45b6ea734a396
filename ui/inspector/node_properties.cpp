#include "ui/inspector/node_properties.h"

#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "ui/inspector/property_rows.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

/// Calls `visit` with the node or the link that has this id, if there is one.
void with_item(auto& graph, Id id, const auto& visit) {
    if (auto* node = find_by_id(graph.nodes, id)) {
        visit(*node);
    } else if (auto* link = find_by_id(graph.links, id)) {
        visit(*link);
    }
}

std::span<const Properties> rows_of(const Graph& graph, Id id, const std::string& table) {
    std::span<const Properties> rows;
    with_item(graph, id, [&](const auto& item) {
        if (const auto found = item.tables.find(table); found != item.tables.end()) {
            rows = found->second;
        }
    });
    return rows;
}

/// Whether a new row of the table starts from something that is picked.
bool starts_with_reference(const TableType& table) {
    return !table.columns.empty() && (std::holds_alternative<Id>(table.columns.front().initial) ||
                                      table.columns.front().picker == Picker::style);
}

/// Like the last one, but a step aside or a second later.
Properties row_after(Properties row) {
    constexpr float kStepAside = 0.7F;
    if (row.contains("time_s")) {
        row["time_s"] = stored_or(row, "time_s", 0.0F) + 1;
    } else if (row.contains("position")) {
        Numbers position = stored_or(row, "position", Numbers{});
        position[0] += kStepAside;
        row["position"] = position;
    }
    return row;
}

}  // namespace

void NodeProperties::attach() {
    connect(this, &NodeProperties::aimed, this, &NodeProperties::refresh);
}

Graph Project::*NodeProperties::graph() const {
    return subject_ < 0 ? &Project::matching : &Project::graph;
}

Id NodeProperties::item() const {
    return subject_ < 0 ? project().matching.output : to_id(subject_);
}

const Properties* NodeProperties::stored() const {
    if (!table_.isEmpty()) {
        const std::span<const Properties> rows = rows_of(project().*graph(), item(), table_.toStdString());
        return row_ >= 0 && row_ < std::ssize(rows) ? &rows[row_] : nullptr;
    }
    const Properties* found = nullptr;
    with_item(project().*graph(), item(), [&](const auto& held) { found = &held.properties; });
    return found;
}

std::span<const PropertyType> NodeProperties::described() const {
    if (table_.isEmpty()) {
        return type_.properties;
    }
    const TableType* table = type_.table(table_.toStdString());
    return table != nullptr ? std::span(table->columns) : std::span<const PropertyType>();
}

ShownProperty NodeProperties::shown(const PropertyType& property) const {
    static const Properties none;
    const Properties* values = stored();
    return {project(), item(), property, values != nullptr ? *values : none};
}

void NodeProperties::refresh() {
    type_ = type_in_place(project().*graph(), item());
    const Properties* values = stored();
    std::vector<QVariantList> basic;
    std::vector<QVariantList> advanced;
    for (const PropertyType& property : described()) {
        if (QVariantList row = values != nullptr ? shown(property).row() : QVariantList(); !row.isEmpty()) {
            (property.advanced ? advanced : basic).push_back(std::move(row));
        }
    }
    customised_ = values != nullptr && !values->empty();
    if (table_.isEmpty()) {
        name_subject();
        list_tables();
    } else {
        const QVariantList first = basic.empty() ? QVariantList() : basic.front();
        title_ = first.value(7).toStringList().value(first.value(4).toInt(), tr("Row %1").arg(row_ + 1));
    }
    basic_->set(std::move(basic));
    advanced_->set(std::move(advanced));
    Q_EMIT changed();
}

void NodeProperties::name_subject() {
    const Graph& held = project().*graph();
    const auto title_of = [&](Id id) {
        const Node* node = find_by_id(held.nodes, id);
        return node != nullptr ? node_text(project(), *node) : QString();
    };
    const Node* node = find_by_id(held.nodes, item());
    const Link* link = find_by_id(held.links, item());
    title_ = translated(type_.label);
    help_ = translated(type_.help);
    name_ = node != nullptr ? to_text(node->name) : QString();
    shown_name_ = link != nullptr ? title_of(link->from) + " → " + title_of(link->to) : title_of(item());
}

void NodeProperties::list_tables() {
    std::vector<QVariantList> rows;
    rows.reserve(type_.tables.size());
    for (const TableType& table : type_.tables) {
        rows.push_back({to_text(table.key), translated(table.label), translated(table.help),
                        static_cast<int>(rows_of(project().*graph(), item(), table.key).size()),
                        starts_with_reference(table),
                        starts_with_reference(table)
                            ? option_labels(shown(table.columns.front()).options(false))
                            : QStringList()});
    }
    tables_->set(std::move(rows));
}

void NodeProperties::set(const QString& key, const QVariant& value) {
    const std::span<const PropertyType> types = described();
    const auto property = std::find_if(types.begin(), types.end(),
                                       [&](const PropertyType& type) { return to_text(type.key) == key; });
    if (property == types.end() || stored() == nullptr) {
        return;
    }
    const std::optional<Value> given = shown(*property).value_of(value);
    if (!given) {
        return;
    }
    const Value& wanted = *given;
    const auto change = [&](Project& edited) {
        if (table_.isEmpty()) {
            set_property(edited.*graph(), item(), property->key, wanted);
        }
        with_item(edited.*graph(), item(), [&](auto& held) {
            if (!table_.isEmpty()) {
                held.tables[table_.toStdString()][row_][property->key] = wanted;
            } else if (wanted == property->initial) {
                held.properties.erase(property->key);
            }
        });
    };
    studio()->edit(tr("Change %1").arg(translated(property->label).section(',', 0, 0).toLower()), change,
                   key);
}

void NodeProperties::reset() {
    studio()->edit(tr("Reset %1").arg(title_.toLower()), [&](Project& edited) {
        with_item(edited.*graph(), item(), [](auto& held) { held.properties.clear(); });
    });
}

void NodeProperties::rename(const QString& name) {
    studio()->edit(tr("Rename node"), [&](Project& edited) {
        if (type_.key == node_key::kBehaviour) {
            rename_behaviour(edited.graph, item(), name.toStdString());
        } else if (Node* node = find_by_id((edited.*graph()).nodes, item())) {
            node->name = name.trimmed().toStdString();
        }
    });
}

void NodeProperties::addRow(const QString& table, int choice) {
    const TableType* type = type_.table(table.toStdString());
    if (type == nullptr) {
        return;
    }
    Properties row;
    if (starts_with_reference(*type)) {
        const auto offered = shown(type->columns.front()).options(false);
        if (choice < 0 || choice >= std::ssize(offered)) {
            return;
        }
        row[type->columns.front().key] = offered[choice].value;
    } else if (const auto rows = rows_of(project().*graph(), item(), type->key); !rows.empty()) {
        row = row_after(rows.back());
    }
    studio()->edit(tr("Add to %1").arg(translated(type->label).toLower()), [&](Project& edited) {
        if (type->key == "conditions") {
            add_condition(edited.*graph(), item(), std::get<Id>(row.begin()->second));
        } else {
            with_item(edited.*graph(), item(), [&](auto& held) { held.tables[type->key].push_back(row); });
        }
    });
}

void NodeProperties::removeRow(const QString& table, int row) {
    const std::string key = table.toStdString();
    if (row < 0 || row >= std::ssize(rows_of(project().*graph(), item(), key))) {
        return;
    }
    studio()->edit(tr("Remove a row"), [&](Project& edited) {
        with_item(edited.*graph(), item(), [&](auto& held) {
            std::vector<Properties>& rows = held.tables[key];
            rows.erase(rows.begin() + row);
            if (rows.empty()) {
                held.tables.erase(key);
            }
        });
    });
}

}  // namespace throng
