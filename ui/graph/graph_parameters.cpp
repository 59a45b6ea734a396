#include "ui/graph/graph_parameters.h"

#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/data_types.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {

QVariantList to_list(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

Numbers to_numbers(const QVariantList& list) {
    return {list.value(0).toFloat(), list.value(1).toFloat(), list.value(2).toFloat(),
            list.value(3).toFloat()};
}

void GraphParameters::set_editor(GraphEditor* editor) {
    editor_ = editor;
    connect(editor, &GraphEditor::changed, this, &GraphParameters::refresh);
    connect(editor, &GraphEditor::liveChanged, this, [this] {
        sent_.clear();
        list();
    });
    refresh();
}

QStringList GraphParameters::types() {
    QStringList labels;
    for (const DataTypeInfo& info : std::span(kDataTypes).subspan(1)) {
        labels.push_back(translated(info.label));
    }
    return labels;
}

QVariantList GraphParameters::initial() const {
    return to_list(chosen_.initial);
}

void GraphParameters::refresh() {
    if (studio() == nullptr || editor_ == nullptr) {
        return;
    }
    const std::set<Id>& selection = editor_->selection();
    const Parameter* chosen =
        find_by_id(project().graph.parameters, selection.size() == 1 ? *selection.begin() : Id());
    chosen_ = chosen != nullptr ? *chosen : Parameter();
    users_ = chosen != nullptr ? static_cast<int>(users_of(project().graph, chosen_.id).size()) : 0;
    const bool runs_scene = project().crowd.scenario == Scenario::scene;
    as_properties_ = editor_->shown() ? editor_->in_behaviours() : runs_scene;
    running_ = runs_scene || editor_->animates();
    listed_ = as_properties_ ? without_animation(project().graph).parameters : project().graph.parameters;
    std::stable_partition(listed_.begin(), listed_.end(), [](const Parameter& parameter) {
        return parameter.scope == ParameterScope::scene;
    });
    list();
    Q_EMIT changed();
}

void GraphParameters::list() {
    std::vector<QVariantList> rows;
    for (const Parameter& parameter : listed_) {
        const auto live = editor_->live().find(parameter.id);
        const Numbers value = sent_.contains(parameter.id)    ? sent_[parameter.id]
                              : live != editor_->live().end() ? live->second.value
                                                              : parameter.initial;
        rows.push_back({to_int(parameter.id), to_text(parameter.name), static_cast<int>(parameter.type),
                        parameter.source != ParameterSource::none, QVariant(to_list(value)),
                        parameter.scope == ParameterScope::scene});
    }
    rows_->set(std::move(rows));
}

void GraphParameters::add(int type, bool of_scene) {
    Id added;
    studio()->edit(as_properties_ ? tr("Add property") : tr("Add parameter"), [&](Project& edited) {
        added = add_parameter(edited, "", static_cast<DataType>(type));
        if (added && of_scene) {
            edited.graph.parameters.back().scope = ParameterScope::scene;
        }
    });
    editor_->select({added});
}

void GraphParameters::setOfScene(bool of_scene) {
    studio()->edit(tr("Change whose a property is"), [&](Project& edited) {
        if (Parameter* parameter = find_by_id(edited.graph.parameters, chosen_.id)) {
            parameter->scope = of_scene ? ParameterScope::scene : ParameterScope::agent;
            parameter->source = of_scene ? ParameterSource::none : parameter->source;
        }
    });
}

void GraphParameters::rename(const QString& name) {
    studio()->edit(tr("Rename parameter"),
                   [&](Project& edited) { rename_parameter(edited.graph, chosen_.id, name.toStdString()); });
}

void GraphParameters::retype(int type) {
    studio()->edit(tr("Change a parameter's type"), [&](Project& edited) {
        retype_parameter(edited, chosen_.id, static_cast<DataType>(type));
    });
}

void GraphParameters::setInitial(const QVariantList& value) {
    studio()->edit(tr("Change initial value"), [&](Project& edited) {
        if (Parameter* parameter = find_by_id(edited.graph.parameters, chosen_.id)) {
            parameter->initial = fit_to_type(to_numbers(value), parameter->type);
        }
    });
}

void GraphParameters::setSource(int source) {
    studio()->edit(tr("Change what sets a parameter"), [&](Project& edited) {
        if (Parameter* parameter = find_by_id(edited.graph.parameters, chosen_.id)) {
            parameter->source = static_cast<ParameterSource>(source);
        }
    });
}

void GraphParameters::send(int parameter, const QVariantList& value, int agent) {
    sent_[to_id(parameter)] = to_numbers(value);
    studio()->workspace().simulation().set_parameter(agent, to_id(parameter), to_numbers(value));
    list();
}

}  // namespace throng
