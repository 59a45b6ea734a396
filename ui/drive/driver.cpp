#include "ui/drive/driver.h"

#include <QKeyEvent>
#include <QQuickWindow>

#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr std::size_t kMostTriggers = 9;

struct Way {
    int key = 0;
    Vec2 direction;  ///< To the camera's left, and away from it.
    bool strafes = false;
};

constexpr std::array<Way, 10> kWays{{{Qt::Key_W, {0, 1}},
                                     {Qt::Key_Up, {0, 1}},
                                     {Qt::Key_S, {0, -1}},
                                     {Qt::Key_Down, {0, -1}},
                                     {Qt::Key_A, {1, 0}},
                                     {Qt::Key_Left, {1, 0}},
                                     {Qt::Key_D, {-1, 0}},
                                     {Qt::Key_Right, {-1, 0}},
                                     {Qt::Key_Q, {1, 0}, true},
                                     {Qt::Key_E, {-1, 0}, true}}};

Drive drive_for(const std::set<int>& held, float camera_heading, float speed_m_s) {
    Vec2 direction;
    bool strafes = false;
    for (const Way& way : kWays) {
        if (held.contains(way.key)) {
            direction += way.direction;
            strafes = strafes || way.strafes;
        }
    }
    if (length(direction) == 0) {
        return {};
    }
    const float angle = heading_of(direction);
    return {.speed_m_s = speed_m_s,
            .strafe = strafes ? angle : 0,
            .heading = wrap_angle(camera_heading + (strafes ? 0 : angle))};
}

}  // namespace

void Driver::attach() {
    connect(studio(), &Studio::selectedAgentChanged, this, [this] {
        if (driving()) {
            take_over(studio()->selected_agent());
        }
    });
    connect(studio(), &Studio::bundleChanged, this, &Driver::measure_paces);
    // The camera turns, and a restart forgets the drive.
    connect(studio(), &Studio::pulsed, this, [this] {
        if (driving() && studio()->snapshot()->tick != steered_at_) {
            steer();
        }
    });
}

void Driver::refresh() {
    triggers_.clear();
    QStringList names;
    for (const Parameter& parameter : project().graph.parameters) {
        if (project().crowd.animate == Animate::graph && parameter.type == DataType::trigger &&
            triggers_.size() < kMostTriggers) {
            triggers_.push_back(parameter.id);
            names.push_back(to_text(parameter.name));
        }
    }
    if (std::exchange(trigger_names_, names) != names) {
        Q_EMIT triggersChanged();
    }
}

void Driver::set_view(CrowdView* view) {
    view_ = view;
    Q_EMIT viewChanged();
}

void Driver::set_driving(bool driving) {
    if (!driving) {
        take_over(-1);
    } else if (view_ != nullptr && studio()->snapshot()) {
        view_->set_following(true);
        studio()->select_agent(exists(studio()->selected_agent()) ? studio()->selected_agent() : 0);
        view_->forceActiveFocus();
        view_->window()->installEventFilter(this);
        take_over(studio()->selected_agent());
    }
}

// The view may still show, and so select, an agent that has just left the crowd.
bool Driver::exists(int agent) const {
    return agent >= 0 && agent < std::ssize(studio()->snapshot()->agents);
}

void Driver::take_over(int agent) {
    studio()->workspace().simulation().drive(std::exchange(agent_, exists(agent) ? agent : -1), std::nullopt);
    held_.clear();
    measure_paces();
    steer();
    Q_EMIT drivingChanged();
}

void Driver::measure_paces() {
    if (driving()) {
        const Snapshot& snapshot = *studio()->snapshot();
        paces_ = paces_of(snapshot.bundle->cast, snapshot.agents.at(agent_).member);
    }
}

bool Driver::keys_are_free() const {
    const QQuickItem* item = view_ != nullptr ? view_->window()->activeFocusItem() : nullptr;
    if (item == nullptr || item->flags().testFlag(QQuickItem::ItemAcceptsInputMethod)) {
        return false;
    }
    while (item != nullptr && !item->inherits("QQuickPopupItem")) {
        item = item->parentItem();
    }
    return item == nullptr;
}

bool Driver::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (driving() && type == QEvent::FocusOut) {
        held_.clear();
        steer();
    }
    const bool is_key =
        type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease;
    if (!driving() || !is_key || !handle(*static_cast<QKeyEvent*>(event))) {
        return false;
    }
    event->accept();
    return true;
}

bool Driver::handle(const QKeyEvent& key) {
    const bool pressed = key.type() != QEvent::KeyRelease;
    const bool acts = key.type() != QEvent::ShortcutOverride && !key.isAutoRepeat();
    const int trigger = key.key() - Qt::Key_1;
    const bool fires = trigger >= 0 && trigger < std::ssize(triggers_);
    const bool moves =
        std::any_of(kWays.begin(), kWays.end(), [&](const Way& way) { return way.key == key.key(); });
    const bool ours = (moves || fires || key.key() == Qt::Key_Escape) && keys_are_free() &&
                      !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!acts) {
        return ours;
    }
    running_ = key.key() == Qt::Key_Shift ? pressed : key.modifiers().testFlag(Qt::ShiftModifier);
    if (!pressed) {
        held_.erase(key.key());
    } else if (ours && moves) {
        held_.insert(key.key());
    } else if (ours && fires) {
        studio()->workspace().simulation().set_parameter(agent_, triggers_[trigger], {1});
    } else if (ours) {
        take_over(-1);
    }
    steer();
    return ours;
}

void Driver::steer() {
    if (!driving() || view_ == nullptr) {
        return;
    }
    if (!keys_are_free()) {
        held_.clear();
    }
    steered_at_ = studio()->snapshot()->tick;
    studio()->workspace().simulation().drive(
        agent_, drive_for(held_, view_->camera().heading, running_ ? paces_.run_m_s : paces_.walk_m_s));
}

}  // namespace throng
