#pragma once

#include <functional>

#include "ui/window/studio_window.h"

class QQuickItem;

namespace throng {
class CrowdView;
class Simulation;
}  // namespace throng

namespace throng::bench {

inline constexpr int kViewedAgents = 2000;

/// The real window at 1366x768, with its crowd paused. Calls return once their change is on the screen,
/// and throw if it never is.
class TimedStudio {
public:
    TimedStudio();

    QQuickWindow& window() { return *window_.window(); }
    Studio& studio() { return window_.studio(); }
    Simulation& simulation();
    CrowdView& view() { return *view_; }
    QQuickItem& item(const char* object_name);

    /// `kViewedAgents` in `wander`: mannequins, or else the character of a file.
    void show_crowd(const QString& character = {});
    void show_plaza();
    /// Runs a tick.
    void step();
    void settle();

private:
    StudioWindow window_;
    CrowdView* view_ = nullptr;
};

void run_until(const std::function<bool()>& done);
void run_for(int milliseconds);

/// Frames with culling and levels of detail against frames without. `character` may be empty.
void report_frames(TimedStudio& studio, const QString& character);
/// The frame rate, and the delay that a drag in the graph editor meets.
void report_delays(TimedStudio& studio);

}  // namespace throng::bench
