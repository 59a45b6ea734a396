#include "tests/benchmarks/viewport/timed_studio.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QQuickWindow>

#include <stdexcept>

#include "engine/workspace/workspace.h"
#include "ui/studio/studio.h"
#include "ui/viewport/crowd_view.h"

namespace throng::bench {

void run_until(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    while (!done()) {
        if (deadline.hasExpired()) {
            throw std::runtime_error("The window did not draw within two minutes.");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);  // The studio's timers wake it.
    }
}

void run_for(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    run_until([&] { return deadline.hasExpired(); });
}

TimedStudio::TimedStudio() {
    if (window_.window() == nullptr) {
        throw std::runtime_error("The studio's window could not be loaded.");
    }
    window().resize(1366, 768);
    view_ = qobject_cast<CrowdView*>(&item("crowdViewport"));
}

Simulation& TimedStudio::simulation() {
    return studio().workspace().simulation();
}

QQuickItem& TimedStudio::item(const char* object_name) {
    auto* found = window().findChild<QQuickItem*>(object_name);
    if (found == nullptr) {
        throw std::runtime_error(std::string("The window has no ") + object_name);
    }
    return *found;
}

void TimedStudio::show_crowd(const QString& character) {
    studio().workspace().start_new();
    if (!character.isEmpty()) {
        window_.open({character});
        settle();
    }
    studio().edit("Agents", [](Project& project) { project.crowd.agents = kViewedAgents; });
    run_until([&] { return studio().snapshot() && studio().snapshot()->agents.size() == kViewedAgents; });
    view().startAfresh();
    settle();
}

void TimedStudio::show_plaza() {
    window_.start_from(0);
    run_until([&] { return studio().snapshot() && studio().snapshot()->scene; });
    settle();
}

void TimedStudio::step() {
    const std::int64_t before = studio().snapshot()->tick;
    simulation().step();
    run_until([&] { return studio().snapshot()->tick != before && view().up_to_date(); });
}

void TimedStudio::settle() {
    simulation().set_playing(false);
    run_until([&] { return studio().workspace().idle(); });
    run_for(200);  // For the simulation to take up the bake.
    run_until([&] { return view().up_to_date(); });
}

}  // namespace throng::bench
