#include "ui/scene/scene_outline.h"

#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

struct OutlineGroup {
    const char* type;
    const char* title;
    const char* icon;
};

constexpr std::array<OutlineGroup, 11> kOutlineGroups{{
    {scene_key::kPopulation, QT_TRANSLATE_NOOP("throng::SceneOutline", "Populations"), "crowd"},
    {scene_key::kAgent, QT_TRANSLATE_NOOP("throng::SceneOutline", "Agents"), "person"},
    {scene_key::kProp, QT_TRANSLATE_NOOP("throng::SceneOutline", "Props"), "prop"},
    {scene_key::kInterestPoint, QT_TRANSLATE_NOOP("throng::SceneOutline", "Interest points"), "pin"},
    {scene_key::kArea, QT_TRANSLATE_NOOP("throng::SceneOutline", "Smart areas"), "area"},
    {scene_key::kPath, QT_TRANSLATE_NOOP("throng::SceneOutline", "Paths"), "path"},
    {scene_key::kEntrance, QT_TRANSLATE_NOOP("throng::SceneOutline", "Entrances"), "entrance"},
    {scene_key::kExit, QT_TRANSLATE_NOOP("throng::SceneOutline", "Exits"), "exit"},
    {scene_key::kJoint, QT_TRANSLATE_NOOP("throng::SceneOutline", "Joints"), "skeleton"},
    {scene_key::kCue, QT_TRANSLATE_NOOP("throng::SceneOutline", "Cues"), "flag"},
    {scene_key::kCamera, QT_TRANSLATE_NOOP("throng::SceneOutline", "Cameras"), "camera"},
}};

QString outline_detail(const Scene& scene, Id item) {
    if (const Population* population = find_by_id(scene.populations, item)) {
        return QString::number(population->count);
    }
    if (const InterestPoint* point = find_by_id(scene.points, item)) {
        return to_text(point->type);
    }
    const SceneCue* cue = find_by_id(scene.cues, item);
    return cue == nullptr ? QString() : SceneOutline::tr("%1 s").arg(cue->time_s);
}

}  // namespace

QString cue_text(const Graph& graph, const SceneCue& cue) {
    const Parameter* parameter = find_by_id(graph.parameters, cue.assignment.parameter);
    if (parameter == nullptr) {
        return SceneOutline::tr("Cue");
    }
    const QString name = to_text(parameter->name);
    const float value = cue.assignment.value[0];
    if (parameter->type == DataType::flag) {
        return (value != 0 ? SceneOutline::tr("%1 on") : SceneOutline::tr("%1 off")).arg(name);
    }
    return parameter->type == DataType::number || parameter->type == DataType::whole
               ? name + " = " + QString::number(value, 'g', 4)
               : name;
}

void SceneOutline::set_editor(SceneEditor* editor) {
    if (editor_ == nullptr && editor != nullptr) {
        editor_ = editor;
        connect(editor, &SceneEditor::changed, this, &SceneOutline::list);
        connect(editor, &SceneEditor::chosen, this, &SceneOutline::unfold_selection);
        connect(this, &ViewModel::studioChanged, this, &SceneOutline::list);
        list();
    }
}

void SceneOutline::unfold_selection() {
    for (const Id item : editor_->selection()) {
        unfolded_.insert(to_text(find_by_id(project().graph.nodes, item)->type));
    }
}

void SceneOutline::toggleGroup(const QString& type) {
    if (!unfolded_.remove(type)) {
        unfolded_.insert(type);
    }
    list();
}

void SceneOutline::step(int rows) {
    for (int row = current_row_ + rows; row >= 0 && row < std::ssize(listed_); row += rows) {
        if (listed_[row]) {
            editor_->select({listed_[row]});
            return;
        }
        const QString type = rows_->index(row).data(rows_->roleNames().key("type")).toString();
        if (!unfolded_.contains(type)) {
            toggleGroup(type);
            step(rows);
            return;
        }
    }
}

void SceneOutline::list() {
    if (studio() == nullptr) {
        return;
    }
    const Graph& graph = project().graph;
    const Id root = scene_of(graph);
    std::vector<QVariantList> rows;
    listed_.clear();
    const auto add = [&](Id item, const QString& title, const QString& detail, const char* icon,
                         const char* type) {
        rows.push_back(
            {to_int(item), title, detail, icon, QColor(item_color(type)), type, editor_->is_selected(item)});
        listed_.push_back(item);
    };
    add(root, tr("Floor and time"), {}, "layout", "scene");
    for (const OutlineGroup& group : kOutlineGroups) {
        const auto belongs = [&](const Node& node) {
            return root && node.parent == root && node.type == group.type;
        };
        const bool unfolded = unfolded_.contains(group.type);
        if (const auto count = std::count_if(graph.nodes.begin(), graph.nodes.end(), belongs); count > 0) {
            add({}, tr(group.title), QString::number(count), unfolded ? "chevron-down" : "chevron-right",
                group.type);
        }
        for (const Node& node : graph.nodes) {
            if (unfolded && belongs(node)) {
                const SceneCue* cue =
                    node.name.empty() ? find_by_id(editor_->scene().cues, node.id) : nullptr;
                add(node.id, cue != nullptr ? cue_text(graph, *cue) : node_text(project(), node),
                    outline_detail(editor_->scene(), node.id), group.icon, group.type);
            }
        }
    }
    const auto current =
        std::find_if(listed_.begin(), listed_.end(), [&](Id item) { return editor_->is_selected(item); });
    current_row_ = current == listed_.end() ? -1 : static_cast<int>(current - listed_.begin());
    rows_->set(std::move(rows));
    Q_EMIT changed();
}

}  // namespace throng
