#pragma once

#include <gtest/gtest.h>

#include <QQuickItem>

#include <functional>

#include "engine/workspace/workspace.h"
#include "tests/support/folders.h"
#include "ui/studio/studio.h"
#include "ui/window/studio_window.h"

namespace throng::test {

/// The real window at 1366x768, on a saved project of a few agents. Any QML warning fails the test.
///
/// Controls are found by accessible name or objectName, among those that show. Calls wait for them.
class StudioTest : public testing::Test {
protected:
    static constexpr int kAgents = 6;

    void SetUp() override;
    void TearDown() override;
    /// Closes the window and opens another, on the same settings.
    void restart();

    Studio& studio() { return window_->studio(); }
    Workspace& workspace() { return studio().workspace(); }
    const Project& project() { return studio().project(); }
    QQuickWindow& window() { return *window_->window(); }
    std::filesystem::path project_path() const { return scratch_ / "test.throng"; }
    /// Throws if there is none.
    const ClipEntry& clip(const std::string& name);

    /// Runs the window until the condition holds. False after a generous time-out.
    [[nodiscard]] static bool eventually(const std::function<bool()>& condition);
    /// Waits until no job is left, and a frame has been laid out and drawn.
    void settle();

    /// Null if none shows. A control is taken before a label of the same name, and a popup's before others.
    QQuickItem* find_now(const QString& name);
    /// Scrolls it into view. Throws if it never shows.
    QQuickItem* find(const QString& name);
    /// The window position of a point in an item, given in shares of its size.
    static QPoint point_in(const QQuickItem* item, qreal across = 0.5, qreal down = 0.5);

    void click(const QString& name, Qt::KeyboardModifiers modifiers = {});
    void click_at(QPoint point);
    void double_click_at(QPoint point);
    void drag(QPoint from, QPoint to);
    /// Opens a menu or a combo box, and clicks an entry.
    void choose(const QString& menu, const QString& entry);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Replaces a field's text, and presses Enter.
    void fill(const QString& field, const QString& text);
    void drop(const std::vector<std::filesystem::path>& paths);
    /// Finds an item through the library's search, and clicks it.
    void select(const QString& name);
    QImage picture_of(const QQuickItem* item);

    /// Writes a built-in clip as a BVH file of that name, in the scratch folder.
    std::filesystem::path write_bvh(const std::string& built_in_clip, const std::string& file_name);

    ScratchFolder scratch_;

private:
    std::unique_ptr<StudioWindow> window_;
};

}  // namespace throng::test
