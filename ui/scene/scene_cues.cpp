#include "ui/scene/scene_cues.h"

#include "engine/crowd/scene/scene_report.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/scene/scene_items.h"
#include "engine/workspace/snapshot.h"
#include "ui/scene/scene_outline.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kNoNextS = 1e6F;

float to_tenths(float time_s) {
    return std::round(std::max(time_s, 0.0F) * 10) / 10;
}

ItemRow timed_row(int item, int row) {
    return {to_id(item), row < 0 ? "" : "keys", row};
}

}  // namespace

void SceneCues::set_editor(SceneEditor* editor) {
    if (editor_ == nullptr && editor != nullptr) {
        editor_ = editor;
        connect(editor, &SceneEditor::changed, this, &SceneCues::list);
        list();
    }
}

void SceneCues::attach() {
    connect(studio(), &Studio::pulsed, this, [this] {
        const Snapshot* snapshot = studio()->snapshot().get();
        const float now_s = snapshot != nullptr && snapshot->scene ? snapshot->scene->time_s : 0;
        if (std::exchange(time_s_, now_s) != now_s) {
            Q_EMIT timeChanged();
        }
    });
    list();
}

void SceneCues::list() {
    if (studio() == nullptr || editor_ == nullptr) {
        return;
    }
    const Graph& graph = project().graph;
    const Scene& scene = editor_->scene();
    std::vector<QVariantList> lanes{{0, tr("Cues")}};
    std::vector<QVariantList> marks;
    repeat_s_ = scene.repeat_s;
    last_time_s_ = scene.cues.empty() ? 0 : scene.cues.back().time_s;
    current_lane_ = 0;
    // In the graph's order, so that a mark keeps its row while it is dragged past another.
    for (const Node& node : graph.nodes) {
        if (const SceneCue* cue = find_by_id(scene.cues, node.id)) {
            const float next_s = cue == &scene.cues.back() ? kNoNextS : (cue + 1)->time_s;
            marks.push_back({0, to_int(node.id), -1, cue->time_s, next_s, cue_text(graph, *cue),
                             editor_->is_selected(node.id)});
        }
    }
    for (const Prop& prop : scene.props) {
        const bool selected = editor_->selected() == to_int(prop.id);
        if (prop.keys.empty() && !selected) {
            continue;
        }
        const Node& node = *find_by_id(graph.nodes, prop.id);
        const auto lane = static_cast<int>(lanes.size());
        current_lane_ = selected ? lane : current_lane_;
        lanes.push_back({to_int(prop.id), node_text(project(), node)});
        int row = 0;
        for (const PropertyReader& key : read_table(node.tables, type_named(node.type), "keys")) {
            const auto time_s = key.get<float>("time_s");
            marks.push_back({lane, to_int(prop.id), row, time_s, kNoNextS, QString(),
                             editor_->picked() == timed_row(to_int(prop.id), row)});
            last_time_s_ = std::max(last_time_s_, time_s);
            ++row;
        }
    }
    // A spare lane keeps the view above from changing its size with the selection.
    if (const Prop* selected = find_by_id(scene.props, to_id(editor_->selected()));
        selected == nullptr || !selected->keys.empty()) {
        lanes.push_back({-1, tr("Select a prop to key it")});
    }
    lanes_->set(std::move(lanes));
    marks_->set(std::move(marks));
    Q_EMIT changed();
}

void SceneCues::add(int prop, float time_s) {
    int item = prop;
    int row = -1;
    studio()->edit(prop == 0 ? tr("Add a cue") : tr("Add a key"), [&](Project& edited) {
        if (prop == 0) {
            item = to_int(add_cue(edited, to_tenths(time_s)));
        } else {
            row = add_prop_key(edited.graph, to_id(prop), to_tenths(time_s));
        }
    });
    pick(item, row);
}

void SceneCues::pick(int item, int row) {
    editor_->select({to_id(item)}, row < 0 ? ItemRow() : timed_row(item, row));
}

void SceneCues::move(int item, int row, float time_s) {
    const auto retime = [&](Project& edited) {
        if (Properties* stored = find_row(edited.graph, timed_row(item, row))) {
            (*stored)["time_s"] = to_tenths(time_s);
        }
    };
    studio()->edit(row < 0 ? tr("Move a cue") : tr("Move a key"), retime, "cue");
}

}  // namespace throng
