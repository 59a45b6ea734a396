#include "ui/behaviour/behaviour_list.h"

#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/scene_items.h"
#include "engine/workspace/snapshot.h"
#include "ui/graph/tree_boxes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

std::set<Id> with_callers(const Graph& graph, Id behaviour) {
    std::set<Id> found{behaviour};
    found.erase(Id());
    for (std::size_t known = 0; known != found.size();) {
        known = found.size();
        for (const Node& node : graph.nodes) {
            if (const Id called = subtree_of(graph, node); called && found.contains(called)) {
                found.insert(node.parent);
            }
        }
    }
    return found;
}

}  // namespace

void give_to_everyone(Project& project, Id behaviour) {
    enter_scene(project);
    if (recruiters_of(project.graph).empty()) {
        constexpr float kAgentsPerM2 = 0.2F;
        populate_area(project, {.size = {12, 12}}, kAgentsPerM2);
    }
    std::vector<Id> recruiters = recruiters_of(project.graph);
    const auto has_a_part = [&](Id recruiter) {
        const auto shares_behaviour = [&](Id other) {
            return find_by_id(project.graph.nodes, other)->type != scene_key::kAgent &&
                   behaviour_given_to(project.graph, other) == behaviour_given_to(project.graph, recruiter);
        };
        return behaviour_given_to(project.graph, recruiter) &&
               std::none_of(recruiters.begin(), recruiters.end(), shares_behaviour);
    };
    std::vector<Id> takers;
    std::remove_copy_if(recruiters.begin(), recruiters.end(), std::back_inserter(takers), has_a_part);
    for (const Id recruiter : takers.empty() ? recruiters : takers) {
        give_behaviour(project.graph, recruiter, behaviour);
    }
}

void BehaviourList::set_editor(GraphEditor* editor) {
    editor_ = editor;
    connect(editor, &GraphEditor::sceneChanged, this, &BehaviourList::refresh);
    refresh();
}

void BehaviourList::attach() {
    connect(studio(), &Studio::pulsed, this, &BehaviourList::find_agents);
}

void BehaviourList::refresh() {
    if (studio() == nullptr || editor_ == nullptr) {
        return;
    }
    const Graph& graph = project().graph;
    open_ = editor_->behaviour();
    names_.clear();
    current_ = -1;
    for (const Id behaviour : behaviours_of(graph)) {
        current_ = behaviour == open_ ? static_cast<int>(names_.size()) : current_;
        names_.push_back(to_text(name_of_item(project(), behaviour)));
    }
    std::vector<QVariantList> rows;
    group_names_.clear();
    for (const Id recruiter : recruiters_of(graph)) {
        group_names_.push_back(to_text(name_of_item(project(), recruiter)));
        rows.push_back(
            {to_int(recruiter), group_names_.back(), open_ && behaviour_given_to(graph, recruiter) == open_});
    }
    groups_->set(std::move(rows));
    scene_runs_ = project().crowd.scenario == Scenario::scene;
    callers_ = with_callers(graph, open_);
    find_agents();
    Q_EMIT changed();
}

void BehaviourList::find_agents() {
    const std::size_t before = agents_.size();
    agents_.clear();
    if (const auto& snapshot = studio()->snapshot(); snapshot && snapshot->scene && !callers_.empty()) {
        for (int agent = 0; agent < std::ssize(snapshot->scene->behaviours); ++agent) {
            if (callers_.contains(snapshot->scene->behaviours[agent])) {
                agents_.push_back(agent);
            }
        }
    }
    if (agents_.size() != before) {
        Q_EMIT agentsChanged();
    }
}

void BehaviourList::open(int index) {
    if (const std::vector<Id> all = behaviours_of(project().graph); index >= 0 && index < std::ssize(all)) {
        editor_->openBehaviour(to_int(all[index]));
    }
}

void BehaviourList::add() {
    Id added;
    studio()->edit(tr("Add behaviour"), [&](Project& edited) { added = add_behaviour(edited, ""); });
    editor_->openBehaviour(to_int(added));
    inspect();
}

void BehaviourList::duplicate() {
    Id added;
    studio()->edit(tr("Duplicate behaviour"),
                   [&](Project& edited) { added = duplicate_behaviour(edited, open_); });
    editor_->openBehaviour(to_int(added));
}

void BehaviourList::remove() {
    studio()->edit(tr("Delete behaviour"), [&](Project& edited) { delete_root(edited.graph, open_); });
}

void BehaviourList::inspect() {
    editor_->select({fixture_of(project().graph, open_)});
}

void BehaviourList::giveToEveryone() {
    if (open_) {
        studio()->edit(tr("Give a behaviour to everyone"),
                       [&](Project& edited) { give_to_everyone(edited, open_); });
    }
}

void BehaviourList::give(int row, bool given) {
    const std::vector<Id> recruiters = recruiters_of(project().graph);
    if (!open_ || row < 0 || row >= std::ssize(recruiters)) {
        return;
    }
    studio()->edit(given ? tr("Give a behaviour") : tr("Take a behaviour away"), [&](Project& edited) {
        give_behaviour(edited.graph, recruiters[row], given ? open_ : Id());
        if (given) {
            enter_scene(edited);
        }
    });
}

void BehaviourList::showNextAgent() {
    if (!agents_.empty()) {
        const auto next = std::upper_bound(agents_.begin(), agents_.end(), studio()->selected_agent());
        studio()->select_agent(next != agents_.end() ? *next : agents_.front());
    }
}

}  // namespace throng
