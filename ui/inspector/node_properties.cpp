#include "ui/inspector/node_properties.h"

#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "ui/graph/graph_parameters.h"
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

QVariant to_variant(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return to_text(*text);
    }
    if (const auto* real = std::get_if<float>(&value)) {
        return *real;
    }
    if (const auto* whole = std::get_if<int>(&value)) {
        return *whole;
    }
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return to_list(*numbers);
    }
    return value == Value(true);
}

Value to_value(const QVariant& given, const PropertyType& property) {
    switch (property.initial.index()) {
        case NodeProperties::Switch:
            return given.toBool();
        case NodeProperties::Whole:
            return given.toInt();
        case NodeProperties::Real:
            return given.toFloat();
        case NodeProperties::Vector:
            return to_numbers(given.value<QVariantList>());
        default:
            return given.toString().toStdString();
    }
}

QStringList labels_of(const auto& options) {
    QStringList labels;
    for (const auto& option : options) {
        labels.push_back(option.label);
    }
    return labels;
}

/// Whether a new row of the table starts from a clip or a parameter.
bool starts_with_reference(const TableType& table) {
    return !table.columns.empty() && std::holds_alternative<Id>(table.columns.front().initial);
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

std::vector<NodeProperties::Option> NodeProperties::options(const PropertyType& property) const {
    std::vector<Option> found;
    const auto add_named = [&](const auto& items) {
        for (const auto& named : items) {
            found.push_back({named.id, to_text(named.name)});
        }
    };
    if (property.picker == Picker::clip) {
        add_named(project().clips);
        std::sort(found.begin(), found.end(), [](const Option& a, const Option& b) {
            return a.label.compare(b.label, Qt::CaseInsensitive) < 0;
        });
    } else if (property.picker == Picker::parameter) {
        add_named(project().graph.parameters);
    } else if (property.picker == Picker::child) {
        for (const Node& node : project().graph.nodes) {
            if (node.parent == item() && is_state(project().graph, node)) {
                found.push_back({node.id, to_text(node_title(project(), node))});
            }
        }
    } else {
        for (const Choice& choice :
             property.picker == Picker::joint ? joint_choices(project()) : property.choices) {
            found.push_back({choice.key, to_text(choice.label)});
        }
    }
    return found;
}

QVariantList NodeProperties::row_for(const PropertyType& property, const Properties& values) const {
    const Value value = property_value(values, property);
    const std::vector<Option> offered = options(property);
    const auto chosen = std::find_if(offered.begin(), offered.end(),
                                     [&](const Option& option) { return option.value == value; });
    const bool picks = property.picker != Picker::none;
    return {to_text(property.key),
            to_text(property.label),
            to_text(property.help),
            picks ? static_cast<int>(Pick) : static_cast<int>(property.initial.index()),
            picks ? QVariant(chosen == offered.end() ? -1 : static_cast<int>(chosen - offered.begin()))
                  : to_variant(value),
            property.low,
            property.high,
            labels_of(offered)};
}

void NodeProperties::refresh() {
    type_ = type_in_place(project().*graph(), item());
    const Properties* values = stored();
    std::vector<QVariantList> basic;
    std::vector<QVariantList> advanced;
    for (const PropertyType& property : described()) {
        if (values != nullptr &&
            (property.applies == nullptr || property.applies(*values, project().*graph()))) {
            (property.advanced ? advanced : basic).push_back(row_for(property, *values));
        }
    }
    customised_ = values != nullptr && !values->empty();
    if (table_.isEmpty()) {
        name_subject();
        list_tables();
    } else {
        const QVariantList first = basic.empty() ? QVariantList() : basic.front();
        title_ =
            first.value(7).toStringList().value(first.value(4).toInt(), "Row " + QString::number(row_ + 1));
    }
    basic_->set(std::move(basic));
    advanced_->set(std::move(advanced));
    Q_EMIT changed();
}

void NodeProperties::name_subject() {
    const Graph& held = project().*graph();
    const auto title_of = [&](Id id) {
        const Node* node = find_by_id(held.nodes, id);
        return node != nullptr ? to_text(node_title(project(), *node)) : QString();
    };
    const Node* node = find_by_id(held.nodes, item());
    const Link* link = find_by_id(held.links, item());
    title_ = to_text(type_.label);
    help_ = to_text(type_.help);
    name_ = node != nullptr ? to_text(node->name) : QString();
    shown_name_ = link != nullptr ? title_of(link->from) + " → " + title_of(link->to) : title_of(item());
}

void NodeProperties::list_tables() {
    std::vector<QVariantList> rows;
    rows.reserve(type_.tables.size());
    for (const TableType& table : type_.tables) {
        rows.push_back(
            {to_text(table.key), to_text(table.label), to_text(table.help),
             static_cast<int>(rows_of(project().*graph(), item(), table.key).size()),
             starts_with_reference(table) ? labels_of(options(table.columns.front())) : QStringList()});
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
    const Value wanted = property->picker == Picker::none ? to_value(value, *property)
                                                          : options(*property).at(value.toInt()).value;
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
    studio()->edit("Change " + to_text(property->label).section(',', 0, 0).toLower(), change, key);
}

void NodeProperties::reset() {
    studio()->edit("Reset " + title_.toLower(), [&](Project& edited) {
        with_item(edited.*graph(), item(), [](auto& held) { held.properties.clear(); });
    });
}

void NodeProperties::rename(const QString& name) {
    studio()->edit("Rename node", [&](Project& edited) {
        if (Node* node = find_by_id((edited.*graph()).nodes, item())) {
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
        const std::vector<Option> offered = options(type->columns.front());
        if (choice < 0 || choice >= std::ssize(offered)) {
            return;
        }
        row[type->columns.front().key] = offered[choice].value;
    }
    studio()->edit("Add to " + to_text(type->label).toLower(), [&](Project& edited) {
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
    studio()->edit("Remove a row", [&](Project& edited) {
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
