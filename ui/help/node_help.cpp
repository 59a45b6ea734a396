#include "ui/help/node_help.h"

#include "engine/document/graphs/graph_queries.h"
#include "engine/graph/data_types.h"
#include "engine/runtime/bundle.h"
#include "ui/help/fuzzy.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

QString place_text(Contents contents) {
    switch (contents) {
        case Contents::blend_tree:
            return NodeHelp::tr("In blend trees");
        case Contents::state_machine:
            return NodeHelp::tr("In state machines");
        case Contents::behaviour_tree:
            return NodeHelp::tr("In behaviours");
        case Contents::scene:
            return NodeHelp::tr("In the scene");
        case Contents::none:
            break;
    }
    return {};
}

QString allowed_values(const PropertyType& property) {
    QStringList choices;
    for (const Choice& choice : property.choices) {
        choices.push_back(translated(choice.label));
    }
    const bool is_bounded = property.low < property.high && property.high < kLargestValue;
    return choices.isEmpty() && is_bounded
               ? NodeHelp::tr("From %1 to %2").arg(property.low).arg(property.high)
               : choices.join(" · ");
}

void add_parts(std::vector<QVariantList>& rows, QString heading, const std::vector<Port>& ports) {
    for (const Port& port : ports) {
        rows.push_back({std::exchange(heading, {}), translated(port.label), QString(),
                        translated(data_type_info(port.type).label)});
    }
}

void add_parts(std::vector<QVariantList>& rows, QString heading,
               const std::vector<PropertyType>& properties) {
    for (const PropertyType& property : properties) {
        rows.push_back({std::exchange(heading, {}), translated(property.label), translated(property.help),
                        allowed_values(property)});
    }
}

}  // namespace

void NodeHelp::search(const QString& words) {
    std::vector<std::pair<int, const NodeType*>> scored;
    for (const NodeType& type : built_in_nodes().types()) {
        const std::optional<int> score = fuzzy_score(words, translated(type.label));
        const QString about = translated(type.category) + ' ' + translated(type.help);
        if (score || about.contains(words.simplified(), Qt::CaseInsensitive)) {
            scored.emplace_back(score.value_or(0), &type);
        }
    }
    std::stable_sort(scored.begin(), scored.end(), [](const auto& a, const auto& b) {
        return a.first != b.first
                   ? a.first > b.first
                   : translated(a.second->label).localeAwareCompare(translated(b.second->label)) < 0;
    });
    found_.clear();
    std::vector<QVariantList> rows;
    for (const auto& [score, type] : scored) {
        found_.push_back(type);
        rows.push_back({translated(type->label), translated(type->category)});
    }
    type_rows_->set(std::move(rows));
}

int NodeHelp::rowOf(int item) const {
    const std::string key = type_in_place(project().graph, to_id(item)).key;
    const auto found =
        std::find_if(found_.begin(), found_.end(), [&](const NodeType* type) { return type->key == key; });
    return found == found_.end() ? 0 : static_cast<int>(found - found_.begin());
}

void NodeHelp::show(int row) {
    const NodeType type = row >= 0 && row < std::ssize(found_) ? *found_[row] : NodeType();
    title_ = translated(type.label);
    help_ = translated(type.help);
    places_.clear();
    for (const Contents contents : type.allowed_in) {
        places_.push_back(place_text(contents));
    }
    places_.removeAll(QString());
    const Ports ports = ports_of(type, {.type = type.key}, {});
    std::vector<QVariantList> rows;
    add_parts(rows, tr("Inputs"), ports.inputs);
    add_parts(rows, tr("Outputs"), ports.outputs);
    add_parts(rows, tr("Settings"), type.properties);
    for (const TableType& table : type.tables) {
        rows.push_back({translated(table.label), QString(), translated(table.help), QString()});
        add_parts(rows, {}, table.columns);
    }
    parts_->set(std::move(rows));
    Q_EMIT changed();
}

}  // namespace throng
