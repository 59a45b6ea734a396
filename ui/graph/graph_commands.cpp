// GraphEditor's edits, and its files.
#include <QClipboard>
#include <QGuiApplication>

#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_file.h"
#include "engine/document/graphs/graph_layout.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "ui/graph/graph_editor.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

CanvasPoint to_canvas(QPointF point) {
    return {static_cast<float>(qRound(point.x())), static_cast<float>(qRound(point.y()))};
}

const PropertyType* clip_picker(const std::vector<PropertyType>& properties) {
    const auto found = std::find_if(properties.begin(), properties.end(), [](const PropertyType& property) {
        return property.picker == Picker::clip;
    });
    return found == properties.end() ? nullptr : &*found;
}

std::vector<const NodeType*> grouped_by_category(std::vector<const NodeType*> types) {
    for (auto group = types.begin(); group != types.end();) {
        group = std::stable_partition(group, types.end(), [first = *group](const NodeType* type) {
            return type->category == first->category;
        });
    }
    return types;
}

/// Highest for the very name, then for one that starts with the words, then for one that has them.
int likeness(const QString& label, const QString& words) {
    return label.compare(words, Qt::CaseInsensitive) == 0 ? 3
           : label.startsWith(words, Qt::CaseInsensitive) ? 2
           : label.contains(words, Qt::CaseInsensitive)   ? 1
                                                          : 0;
}

}  // namespace

void GraphEditor::add(const QString& label, const std::function<std::vector<Id>(Project&)>& change) {
    std::vector<Id> added;
    studio()->edit(label, [&](Project& edited) { added = change(edited); });
    if (std::find(added.begin(), added.end(), Id()) != added.end()) {
        Q_EMIT told(tr("The graph is too large, or nested too deeply, to take that."));
    }
    if (!added.empty()) {
        select({added.begin(), added.end()});
    }
}

void GraphEditor::search(const QString& words) {
    offers_.clear();
    for (const NodeType* type : grouped_by_category(addable_types(project().graph, container_))) {
        offers_.push_back(
            {type->key, {}, translated(type->label), translated(type->category), translated(type->help)});
    }
    const QString wanted = words.simplified();
    const auto offer_all = [&](const auto& items, const QString& category, const QString& help) {
        for (const auto& item : items) {
            if (!wanted.isEmpty() && can_add_node_for(project(), container_, item.id)) {
                offers_.push_back({{}, item.id, to_text(item.name), category, help});
            }
        }
    };
    offer_all(project().graph.parameters, in_behaviours_ ? tr("Properties") : tr("Parameters"),
              tr("Gives its value."));
    for (const Id behaviour : in_behaviours_ ? behaviours_of(project().graph) : std::vector<Id>()) {
        offer_all(std::span(find_by_id(project().graph.nodes, behaviour), 1), tr("Behaviours"),
                  tr("Runs it as a subtree."));
    }
    offer_all(project().clips, tr("Clips"), tr("Plays this clip."));
    for (const QString& word : wanted.split(' ')) {
        std::erase_if(offers_, [&](const Offer& offer) {
            return !QString(offer.label + " " + offer.category).contains(word, Qt::CaseInsensitive);
        });
    }
    if (loose_end_) {
        Project trial = project();
        std::erase_if(offers_, [&](const Offer& offer) {
            trial.graph = project().graph;
            return !join_loose_end(trial, add_offer(trial, offer, {}));
        });
    }
    std::stable_sort(offers_.begin(), offers_.end(), [&](const Offer& a, const Offer& b) {
        return likeness(a.label, wanted) > likeness(b.label, wanted);
    });
    std::vector<QVariantList> rows(offers_.size());
    std::transform(offers_.begin(), offers_.end(), rows.begin(), [](const Offer& offer) {
        return QVariantList{offer.label, offer.category, offer.help};
    });
    offer_rows_->set(std::move(rows));
}

void GraphEditor::addOffer(int row, QPointF place) {
    if (row < 0 || row >= std::ssize(offers_)) {
        return;
    }
    const Offer offer = offers_[row];
    add(tr("Add node"), [&](Project& edited) {
        const Id node = add_offer(edited, offer, place);
        join_loose_end(edited, node);
        return std::vector{node};
    });
}

Id GraphEditor::add_offer(Project& edited, const Offer& offer, QPointF place) const {
    return offer.item ? add_node_for(edited, container_, offer.item, to_canvas(place))
                      : add_node(edited, container_, offer.type, to_canvas(place));
}

bool GraphEditor::join_loose_end(Project& edited, Id node) const {
    const Node* added = find_by_id(edited.graph.nodes, node);
    if (!loose_end_ || added == nullptr) {
        return false;
    }
    const auto& [end, backwards] = *loose_end_;
    const Ports ports = ports_in_place(edited.graph, *added);
    const QSizeF size = node_size(edited.graph, *added);
    const QPointF grip = end.port.empty() ? QPointF(size.width() / 2, backwards ? size.height() : 0)
                                          : QPointF(backwards ? size.width() : 0, kNodeHeader / 2);
    for (const Port& port : end.port.empty() ? std::vector<Port>(1)
                            : backwards      ? ports.outputs
                                             : ports.inputs) {
        const LinkEnd own{node, port.key};
        if (can_link(edited.graph, backwards ? own : end, backwards ? end : own).answer ==
            LinkVerdict::Answer::yes) {
            move_nodes(edited.graph, std::span(&node, 1), to_canvas(-grip));
            return static_cast<bool>(add_link(edited, backwards ? own : end, backwards ? end : own));
        }
    }
    return false;
}

/// A property that is dropped on a node becomes the one that it names, or else feeds a free input.
bool GraphEditor::drop_in_tree(Id item, Id target) {
    const Node* node = find_by_id(project().graph.nodes, target);
    const Parameter* parameter = find_by_id(project().graph.parameters, item);
    const NodeBox* box = find_by_id(scene_.boxes, target);
    if (node == nullptr || parameter == nullptr || box == nullptr || !in_behaviours_) {
        return false;
    }
    for (const PropertyType& property : type_named(node->type).properties) {
        if (property.picker == Picker::parameter) {
            add(tr("Change property"), [&](Project& edited) {
                set_property(edited.graph, target, property.key, item);
                return std::vector{target};
            });
            return true;
        }
    }
    for (const PortSpot& spot : box->ports) {
        if (!spot.is_output && !spot.link && spot.port.type == parameter->type) {
            constexpr QPointF kBefore{140, 12};
            add(tr("Add node"), [&, place = box->rect.topLeft() + spot.offset - kBefore](Project& edited) {
                const Id source = add_node_for(edited, container_, item, to_canvas(place));
                add_link(edited, {source, "value"}, {target, spot.port.key});
                return std::vector{source};
            });
            return true;
        }
    }
    return false;
}

bool GraphEditor::drop_on(std::span<const Id> items, Id target) {
    const bool are_clips = find_by_id(project().clips, items.front()) != nullptr;
    const NodeType type = type_in_place(project().graph, target);
    if (!are_clips && type.key == node_key::kTransition) {
        add(tr("Add condition"), [&](Project& edited) {
            add_condition(edited.graph, target, items.front());
            return std::vector{target};
        });
        return true;
    }
    if (const PropertyType* property = clip_picker(type.properties);
        property && are_clips && items.size() == 1) {
        studio()->edit(tr("Change clip"), [&](Project& edited) {
            set_property(edited.graph, target, property->key, items.front());
        });
        return true;
    }
    for (const TableType& table : type.tables) {
        if (const PropertyType* column = clip_picker(table.columns); column && are_clips) {
            add(tr("Add to %1").arg(translated(table.label)), [&](Project& edited) {
                std::vector<Properties>& rows = find_by_id(edited.graph.nodes, target)->tables[table.key];
                for (const Id clip : items) {
                    if (const Properties row{{column->key, clip}};
                        std::count(rows.begin(), rows.end(), row) == 0) {
                        rows.push_back(row);
                    }
                }
                return std::vector{target};
            });
            return true;
        }
    }
    return false;
}

void GraphEditor::drop(std::vector<Id> items, Id target, QPointF place) {
    if (items.empty() || !container_ || drop_in_tree(items.front(), target) || drop_on(items, target)) {
        return;
    }
    if (!can_add_node_for(project(), container_, items.front())) {
        Q_EMIT told(tr("A parameter is no state. Drop it on a transition to make it a condition."));
        return;
    }
    add(tr("Add %n node(s)", nullptr, static_cast<int>(items.size())), [&](Project& edited) {
        constexpr qreal kStackStep = 96;
        for (Id& made : items) {
            made = add_node_for(edited, container_, made, to_canvas(place));
            place.ry() += kStackStep;
        }
        return items;
    });
}

void GraphEditor::remove() {
    const Graph before = project().graph;
    const std::vector<Id> items = selected();
    studio()->edit(subject_kind_ == ParameterSubject ? tr("Delete parameter") : tr("Delete from the graph"),
                   [&](Project& edited) {
                       for (const Id item : items) {
                           delete_parameter(edited.graph, item);
                       }
                       delete_from_graph(edited.graph, items);
                   });
    if (!items.empty() && project().graph == before) {
        Q_EMIT told(tr("This node belongs to its graph, and stays."));
    }
}

void GraphEditor::copy() {
    if (const std::string text = copy_nodes(project(), selected()); !text.empty()) {
        QGuiApplication::clipboard()->setText(to_text(text));
    }
}

void GraphEditor::cut() {
    if (!copy_nodes(project(), selected()).empty()) {
        copy();
        remove();
    }
}

void GraphEditor::paste(QPointF place) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    QString refusal;
    add(tr("Paste"), [&](Project& edited) {
        const Result<std::vector<Id>> pasted = paste_nodes(edited, container_, text, to_canvas(place));
        refusal = pasted ? QString() : to_text(pasted.error().message());
        return pasted.value_or(std::vector<Id>());
    });
    if (!refusal.isEmpty()) {
        Q_EMIT told(refusal);
    }
}

void GraphEditor::duplicate() {
    add(tr("Duplicate"), [&](Project& edited) { return duplicate_nodes(edited, selected()); });
}

void GraphEditor::addComment(QPointF place) {
    QRectF held;
    for (const NodeBox& box : scene_.boxes) {
        held |= selection_.contains(box.id) ? box.rect + QMarginsF(36, kNodeHeader + 32, 24, 24) : QRectF();
    }
    add(tr("Add comment"), [&](Project& edited) {
        const Id comment = add_node(edited, container_, node_key::kComment,
                                    to_canvas(held.isNull() ? place : held.topLeft()));
        if (!held.isNull()) {
            set_property(edited.graph, comment, "width", static_cast<float>(held.width()));
            set_property(edited.graph, comment, "height", static_cast<float>(held.height()));
        }
        return std::vector{comment};
    });
}

void GraphEditor::makeDefault() {
    studio()->edit(tr("Change the default state"),
                   [&](Project& edited) { set_default_state(edited.graph, to_id(subject_)); });
}

void GraphEditor::layOut() {
    studio()->edit(tr("Lay out the graph"), [&](Project& edited) {
        lay_out_graph(edited.graph, container_, [&](const Node& node) {
            const QSizeF size = node_size(edited.graph, node);
            return to_canvas({size.width(), size.height()});
        });
    });
    Q_EMIT lookWanted(0);
}

void GraphEditor::makeAfresh() {
    studio()->edit(tr("Make the graph afresh"), make_first_machine);
    reveal(to_int(project().graph.output));
    Q_EMIT lookWanted(0);
}

void GraphEditor::save(const QUrl& file) {
    if (const Result<> saved = save_graph(project(), to_path(file)); saved) {
        Q_EMIT told(tr("Saved as %1").arg(file.fileName()));
    } else {
        Q_EMIT failed(tr("The graph could not be saved"), to_text(saved.error().message()));
    }
}

void GraphEditor::load(const QUrl& file) {
    Result<std::vector<std::string>> missing;
    studio()->edit(tr("Load a graph"), [&](Project& edited) { missing = load_graph(edited, to_path(file)); });
    if (!missing) {
        Q_EMIT failed(tr("The graph could not be loaded"), to_text(missing.error().message()));
        return;
    }
    reveal(to_int(project().graph.output));
    Q_EMIT lookWanted(0);
    QStringList names;
    for (const std::string& name : *missing) {
        names.push_back(to_text(name));
    }
    if (!names.isEmpty()) {
        Q_EMIT failed(
            tr("The graph names clips that this project lacks"),
            tr("%1. Import them and load the graph again, or choose other clips.").arg(names.join(", ")));
    }
}

}  // namespace throng
