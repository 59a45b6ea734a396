#pragma once

#include <QQuickWindow>

#include "tests/ui/studio_test.h"

namespace throng {
class CrowdView;
}

namespace throng::test {

/// For tests that follow a user through the window. The crowd is paused, and runs only when told to.
class JobTest : public StudioTest {
protected:
    void SetUp() override;

    /// As the studio starts.
    void start_on_the_plaza();
    /// Opens a project in a new window.
    void reopen(const std::filesystem::path& path);
    static std::filesystem::path knight() { return *real_data_folder() / "characters/Knight.glb"; }
    static std::filesystem::path accad() { return *real_data_folder() / "locomotion/accad"; }

    CrowdView& crowd_view();
    /// The window position of a place in the crowd's view.
    QPoint on_screen(Vec3 place);
    /// The newest, once the last edit has been baked.
    const Snapshot& snapshot();
    /// Ticks the crowd up to this time of its run.
    void run_until(float seconds);
    QString text_of(const QString& name) { return find(name)->property("text").toString(); }
    /// These answer the file dialog.
    void pick_file(const std::filesystem::path& path);
    void pick_folder(const std::filesystem::path& path);
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    /// Saves a picture of the window in the folder that THRONG_SCREENSHOTS names, if it is set.
    void show_step(const QString& name);

private:
    void calm_down();

    int steps_ = 0;
};

}  // namespace throng::test
