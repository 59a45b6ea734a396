#include "ui/studio/studio.h"

#include <QTimerEvent>

#include "engine/document/scene/scene_edits.h"
#include "engine/workspace/workspace.h"

namespace throng {
namespace {

constexpr int kPollMs = 16;
constexpr int kPulseMs = 100;

Studio::Subject subject_of(const Project& project, Id id) {
    if (find_by_id(project.clips, id) != nullptr) {
        return Studio::OneClip;
    }
    if (find_by_id(project.characters, id) != nullptr) {
        return Studio::OneCharacter;
    }
    if (const Source* source = find_by_id(project.sources, id)) {
        return source->data->is_prop() ? Studio::OneProp : Studio::Skeleton;
    }
    return Studio::Nothing;
}

}  // namespace

Studio::Studio() : workspace_(std::make_unique<Workspace>()), revision_(workspace_->revision()) {
    poll_timer_ = startTimer(kPollMs, Qt::PreciseTimer);
    startTimer(kPulseMs);
}

Studio::~Studio() = default;

const Project& Studio::project() const {
    return workspace_->project();
}

void Studio::edit(const QString& label, const std::function<void(Project&)>& change, const QString& gesture) {
    workspace_->edit(
        label.toStdString(), [&](Project& project) { edit_in_step(project, change); }, gesture.toStdString());
    poll();
}

void Studio::endGesture() {
    workspace_->end_gesture();
}

void Studio::poll() {
    workspace_->poll();
    if (revision_ != workspace_->revision()) {
        revision_ = workspace_->revision();
        select(selection_);
        Q_EMIT projectChanged();
    }
    if (auto latest = workspace_->simulation().latest(); latest != snapshot_) {
        const bool baked = latest && (!snapshot_ || latest->bundle != snapshot_->bundle);
        snapshot_ = std::move(latest);
        if (snapshot_ && selected_agent_ >= static_cast<int>(snapshot_->agents.size())) {
            select_agent(-1);
        }
        Q_EMIT snapshotChanged();
        if (baked) {
            Q_EMIT bundleChanged();
        }
    }
}

void Studio::select(std::vector<Id> ids) {
    std::erase_if(ids, [&](Id id) { return subject_of(project(), id) == Nothing; });
    const Subject subject = ids.size() > 1 ? Several : subject_of(project(), ids.empty() ? Id{} : ids[0]);
    if (ids == selection_ && subject == subject_) {
        return;
    }
    selection_ = std::move(ids);
    subject_ = subject;
    if (!selection_.empty()) {
        select_agent(-1);
    }
    Q_EMIT selectionChanged();
}

void Studio::selectItem(int id) {
    select({to_id(id)});
}

void Studio::select_agent(int agent) {
    if (agent != selected_agent_) {
        selected_agent_ = agent;
        workspace_->simulation().select(agent);
        Q_EMIT selectedAgentChanged();
    }
}

void Studio::timerEvent(QTimerEvent* event) {
    if (event->timerId() == poll_timer_) {
        poll();
    } else {
        Q_EMIT pulsed();
    }
}

}  // namespace throng
