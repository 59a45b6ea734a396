#pragma once

#include <QStringList>

#include <memory>

class QQmlApplicationEngine;
class QQuickWindow;

namespace throng {

class Studio;

/// Sets the names under which settings are kept. Call it before making the application.
void name_application();

/// The studio's window, with the `Studio` that it shows.
class StudioWindow {
public:
    StudioWindow();
    ~StudioWindow();

    Studio& studio() { return *studio_; }
    /// Null if the QML could not be loaded.
    QQuickWindow* window() const;
    /// An index into `scene_templates()`.
    void start_from(int scene_template);
    /// Opens a project, or imports files and folders, as dropping them does.
    void open(const QStringList& paths);
    /// Shows the guide until it has been dismissed once, and offers the work that a crash left.
    void welcome();

private:
    std::unique_ptr<Studio> studio_;
    std::unique_ptr<QQmlApplicationEngine> engine_;
};

}  // namespace throng
