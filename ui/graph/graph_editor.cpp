// What is open, selected and live. The commands are in graph_commands.cpp.
#include "ui/graph/graph_editor.h"

#include <cmath>

#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/workspace/workspace.h"
#include "ui/graph/tree_boxes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kPulsesPerLook = 3;
constexpr int kPulsesPerLookAtTree = 2;

float rounded(float value) {
    return std::round(value * 100) / 100;
}

bool is_space(const Graph& graph, Id id) {
    const Node* node = find_by_id(graph.nodes, id);
    return node != nullptr && node->type == node_key::kBlendSpace;
}

}  // namespace

void GraphEditor::attach() {
    connect(studio(), &Studio::snapshotChanged, this, &GraphEditor::note_transitions);
    connect(studio(), &Studio::pulsed, this, [this] {
        if (++pulses_ % (in_behaviours_ ? kPulsesPerLookAtTree : kPulsesPerLook) == 0) {
            update_live();
        }
    });
}

void GraphEditor::choose_container() {
    const Graph& graph = project().graph;
    std::erase_if(trail_, [&](Id id) {
        const Node* node = find_by_id(graph.nodes, id);
        return node == nullptr || !can_open(*node) ||
               (node->type == node_key::kBehaviour) != in_behaviours_ || node->type == node_key::kScene;
    });
    if (!in_behaviours_) {
        container_ = trail_.empty() ? graph.output : trail_.back();
        trail_ = path_to(graph, container_);
        return;
    }
    if (const std::vector<Id> all = behaviours_of(graph); trail_.empty() && !all.empty()) {
        trail_ = {std::count(all.begin(), all.end(), last_behaviour_) > 0 ? last_behaviour_ : all.front()};
    }
    container_ = last_behaviour_ = trail_.empty() ? Id() : trail_.back();
}

void GraphEditor::refresh() {
    const Graph& graph = project().graph;
    if (const bool animates = project().crowd.animate == Animate::graph; animates != animates_) {
        animates_ = animates;
        shown_ = animates || (shown_ && in_behaviours_);
    }
    const Id before = container_;
    choose_container();
    nested_ = trail_.size() > 1;
    std::vector<QVariantList> crumbs;
    crumbs.reserve(trail_.size());
    for (const Id step : trail_) {
        crumbs.push_back({to_int(step), node_text(project(), *find_by_id(graph.nodes, step))});
    }
    path_->set(std::move(crumbs));

    open_space_ = is_space(graph, container_) ? to_int(container_) : 0;
    last_space_ = open_space_ != 0 ? container_ : is_space(graph, last_space_) ? last_space_ : Id();
    for (const Node& node : graph.nodes) {
        last_space_ = !last_space_ && node.type == node_key::kBlendSpace ? node.id : last_space_;
    }

    scene_ = GraphScene::of(project(), container_, studio()->workspace().problems());
    bare_ = scene_.boxes.size() <= 1;
    std::erase_if(selection_, [&](Id id) {
        return studio()->subject() != Studio::Nothing ||
               (find_by_id(scene_.boxes, id) == nullptr && find_by_id(scene_.links, id) == nullptr &&
                find_by_id(graph.parameters, id) == nullptr);
    });
    Q_EMIT sceneChanged();
    describe_selection();
    if (container_ != before) {
        Q_EMIT lookWanted(0);
    }
}

void GraphEditor::describe_selection() {
    const Id one = selection_.size() == 1 ? *selection_.begin() : Id();
    const NodeBox* box = find_by_id(scene_.boxes, one);
    const LinkLine* link = find_by_id(scene_.links, one);
    const bool shows_space = selection_.empty() && open_space_ != 0;
    subject_kind_ = box != nullptr || shows_space                            ? NodeSubject
                    : link != nullptr && link->is_transition()               ? TransitionSubject
                    : find_by_id(project().graph.parameters, one) != nullptr ? ParameterSubject
                                                                             : NoSubject;
    subject_ = subject_kind_ == NoSubject ? 0 : shows_space ? open_space_ : to_int(one);
    // The root of a tree stands for its behaviour.
    if (box != nullptr && box->in_tree && box->form == Form::origin) {
        subject_ = to_int(container_);
    }
    can_open_ = box != nullptr && box->opens;
    can_be_default_ = box != nullptr && box->is_state && box->form == Form::node && !box->is_default;
    Q_EMIT changed();
}

void GraphEditor::set_animates(bool animates) {
    studio()->edit(
        animates ? tr("Animate by the graph") : tr("Animate by motion matching"),
        [&](Project& edited) { edited.crowd.animate = animates ? Animate::graph : Animate::matching; });
    if (animates) {
        openAnimation();
    }
}

void GraphEditor::set_shown(bool shown) {
    shown_ = shown;
    if (shown) {
        studio()->select({});
        Q_EMIT broughtForward();
    } else {
        selection_.clear();
    }
    describe_selection();
}

void GraphEditor::open(int node) {
    const Graph& graph = project().graph;
    const Node* opened = find_by_id(graph.nodes, to_id(node));
    const Id subtree = opened != nullptr ? subtree_of(graph, *opened) : Id();
    const Id wanted = subtree ? subtree : to_id(node);
    in_behaviours_ = contents_of(graph, wanted) == Contents::behaviour_tree;
    if (const auto step = std::find(trail_.begin(), trail_.end(), wanted); step != trail_.end()) {
        trail_.erase(step + 1, trail_.end());
    } else if (subtree) {
        trail_.push_back(subtree);
    } else {
        trail_ = path_to(graph, wanted);
    }
    selection_.clear();
    refresh();
}

void GraphEditor::openBehaviour(int behaviour) {
    in_behaviours_ = true;
    trail_ = path_to(project().graph, to_id(behaviour));
    selection_.clear();
    set_shown(true);
    refresh();
}

void GraphEditor::openAnimation() {
    set_shown(true);
    if (in_behaviours_) {
        open(0);
    }
}

void GraphEditor::show_breakpoints(std::set<Id> nodes) {
    breakpoints_ = std::move(nodes);
    update_live();
}

void GraphEditor::goUp() {
    if (nested_) {
        const Id left = container_;
        open(to_int(trail_[trail_.size() - 2]));
        select({left});
    }
}

void GraphEditor::openBlendSpace() {
    set_shown(true);
    open(is_space(project().graph, to_id(subject_)) ? subject_ : to_int(last_space_));
}

void GraphEditor::reveal(int item) {
    const Graph& graph = project().graph;
    const Link* link = find_by_id(graph.links, to_id(item));
    const Node* node = find_by_id(graph.nodes, link != nullptr ? link->from : to_id(item));
    if (node != nullptr && root_of(graph, node->id) == scene_of(graph)) {
        return;
    }
    set_shown(true);
    if (node != nullptr) {
        open(to_int(node->parent ? node->parent : node->id));
    }
    if (node == nullptr || node->parent) {
        selectItem(item);
        Q_EMIT lookWanted(item);
    }
}

void GraphEditor::select(std::set<Id> items) {
    items.erase(Id());
    if (!items.empty()) {
        studio()->select({});
    }
    if (items != selection_) {
        selection_ = std::move(items);
        describe_selection();
    }
}

void GraphEditor::selectItem(int item) {
    select({to_id(item)});
}

void GraphEditor::selectAll() {
    std::set<Id> all;
    for (const NodeBox& box : scene_.boxes) {
        all.insert(box.id);
    }
    select(std::move(all));
}

void GraphEditor::note_transitions() {
    if (shown_ && animates_ && studio()->snapshot()) {
        for (const NodeActivity& activity : studio()->snapshot()->activities) {
            if (find_by_id(scene_.links, activity.subject) != nullptr) {
                taken_.insert(activity.subject);
            }
        }
    }
}

void GraphEditor::mark_tree(std::map<Id, LiveMark>& live) const {
    for (const Id node : breakpoints_) {
        live[node].has_breakpoint = true;
    }
    const auto& snapshot = studio()->snapshot();
    if (!shown_ || !in_behaviours_ || !snapshot || !snapshot->behaviour) {
        return;
    }
    for (const NodeReport& report : snapshot->behaviour->nodes) {
        LiveMark& mark = live[report.node];
        mark.status = report.status;
        mark.weight = report.status == NodeStatus::running ? 1 : 0;
        mark.reason = to_text(report.reason);
    }
    for (const ValueReport& report : snapshot->behaviour->values) {
        const NodeBox* box = find_by_id(scene_.boxes, report.node);
        if (box != nullptr && !box->ports.empty() && box->ports.front().port.key == report.output) {
            LiveMark& mark = live[report.node];
            mark.has_value = true;
            std::transform(report.value.begin(), report.value.end(), mark.value.begin(), rounded);
        }
    }
}

void GraphEditor::update_live() {
    std::map<Id, LiveMark> live;
    for (const Id link : std::exchange(taken_, {})) {
        live[link] = {};
    }
    const bool runs_scene = project().crowd.scenario == Scenario::scene;
    if (((shown_ && animates_) || runs_scene) && studio()->snapshot()) {
        for (const NodeActivity& activity : studio()->snapshot()->activities) {
            LiveMark& mark = live[activity.subject];
            mark.weight = rounded(activity.weight);
            std::transform(activity.value.begin(), activity.value.end(), mark.value.begin(), rounded);
        }
    }
    mark_tree(live);
    if (live != live_) {
        live_ = std::move(live);
        Q_EMIT liveChanged();
    }
}

}  // namespace throng
