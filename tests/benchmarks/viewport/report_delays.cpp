#include <fmt/core.h>

#include <QCoreApplication>
#include <QQuickWindow>

#include <atomic>
#include <thread>

#include "engine/core/percentile.h"
#include "engine/core/random.h"
#include "engine/workspace/workspace.h"
#include "tests/benchmarks/viewport/timed_studio.h"
#include "ui/graph/graph_editor.h"
#include "ui/viewport/crowd_view.h"

namespace throng::bench {
namespace {

using DelayClock = std::chrono::steady_clock;

/// Milliseconds from each move of the mouse.
struct Delays {
    std::vector<double> until_handled;
    std::vector<double> until_shown;
};

double milliseconds_since(DelayClock::time_point start) {
    return std::chrono::duration<double, std::milli>(DelayClock::now() - start).count();
}

void send_mouse(QQuickWindow& window, QEvent::Type type, QPointF point) {
    QMouseEvent event(type, point, window.mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::MiddleButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::MiddleButton, {});
    QCoreApplication::sendEvent(&window, &event);
}

/// Pans an item in a circle. The moves come from another thread at uneven times, as a mouse's do, so
/// they wait whenever the window is busy.
Delays drag_in(QQuickItem& item) {
    constexpr int kMoves = 200;
    QQuickWindow& window = *item.window();
    const QPointF middle = item.mapToScene(item.boundingRect().center());
    Delays delays;
    std::vector<DelayClock::time_point> handled;
    std::vector<DelayClock::time_point> in_frame;
    std::atomic<int> shown = 0;
    // These two run on the render thread, the first while the GUI thread stands still.
    const auto take = [&] { in_frame = std::exchange(handled, {}); };
    const auto show = [&] {
        for (const DelayClock::time_point made : std::exchange(in_frame, {})) {
            delays.until_shown.push_back(milliseconds_since(made));
            ++shown;
        }
    };
    QObject scope;
    QObject::connect(&window, &QQuickWindow::afterSynchronizing, &scope, take, Qt::DirectConnection);
    QObject::connect(&window, &QQuickWindow::frameSwapped, &scope, show, Qt::DirectConnection);
    send_mouse(window, QEvent::MouseButtonPress, middle);
    std::thread mouse([&] {
        Random random(1);
        for (int move = 0; move < kMoves; ++move) {
            std::this_thread::sleep_for(std::chrono::duration<float, std::milli>(8 + 24 * random.uniform()));
            const auto handle = [&, move, made = DelayClock::now()] {
                send_mouse(window, QEvent::MouseMove,
                           middle + 60 * QPointF(std::cos(0.1 * move), std::sin(0.1 * move)));
                delays.until_handled.push_back(milliseconds_since(made));
                handled.push_back(made);
                window.update();
            };
            QMetaObject::invokeMethod(&scope, handle, Qt::QueuedConnection);
        }
    });
    run_until([&] { return shown == kMoves; });
    mouse.join();
    send_mouse(window, QEvent::MouseButtonRelease, middle);
    return delays;
}

void report_drag(TimedStudio& studio, const std::string& name) {
    const Delays delays = drag_in(studio.item("graphCanvas"));
    fmt::print("{:<28}{:>9.1f}{:>7.1f}{:>11.1f}{:>7.1f}{:>10.1f}\n", name,
               percentile(delays.until_handled, 0.5), percentile(delays.until_handled, 0.95),
               percentile(delays.until_shown, 0.5), percentile(delays.until_shown, 0.95),
               studio.view().frames_per_second());
}

void report_rate(TimedStudio& studio, const std::string& name) {
    studio.simulation().set_playing(true);
    run_for(5000);  // For the quality to settle.
    fmt::print("{:<28}{:>8.1f}\n", name, studio.view().frames_per_second());
}

}  // namespace

void report_delays(TimedStudio& studio) {
    const std::string crowd = fmt::format("{} mannequins", kViewedAgents);
    fmt::print("\nFrames a second while the crowd runs, at the automatic quality\n");
    studio.show_plaza();
    report_rate(studio, "The plaza");
    studio.show_crowd();
    report_rate(studio, crowd);

    fmt::print("\nMilliseconds from a mouse move in the graph editor, beside {}\n", crowd);
    fmt::print("{:<28}{:>9}{:>7}{:>11}{:>7}{:>10}\n", "", "handled", "95%", "on screen", "95%", "view fps");
    studio.studio().edit("Animate", [](Project& project) { project.crowd.animate = Animate::graph; });
    studio.window().findChild<GraphEditor*>()->set_shown(true);
    studio.settle();
    report_drag(studio, "Paused");
    studio.simulation().set_playing(true);
    run_for(1000);
    report_drag(studio, "Running");
}

}  // namespace throng::bench
