#include <QAccessible>

#include <set>

#include "engine/document/templates/templates.h"
#include "tests/ui/canvas_test.h"
#include "ui/controls/keyboard_focus.h"

namespace throng::test {
namespace {

class Keyboard : public CanvasTest {
protected:
    void SetUp() override {
        CanvasTest::SetUp();
        click("Pause the crowd");
    }

    QQuickItem* outlined() { return window().findChild<KeyboardFocus*>()->control(); }
    static std::string spoken_name(QQuickItem* item) {
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(item);
        return spoken != nullptr ? spoken->text(QAccessible::Name).toStdString() : std::string();
    }
    static std::string path_of(QQuickItem* item) {
        return item == nullptr ? "" : path_of(item->parentItem()) + "/" + item->metaObject()->className();
    }

    /// Those in the rows of lists are left out, for a list is one stop and the arrow keys go through it.
    static void gather_controls(QQuickItem* item, std::set<QQuickItem*>& controls) {
        if (!item->isVisible() || !item->isEnabled() || item->inherits("QQuickMenuBar") ||
            item->inherits("QQuickListView")) {
            return;
        }
        for (const char* kind :
             {"QQuickAbstractButton", "QQuickTextInput", "QQuickSlider", "QQuickComboBox"}) {
            if (item->inherits(kind)) {
                controls.insert(item);
            }
        }
        for (QQuickItem* child : item->childItems()) {
            gather_controls(child, controls);
        }
    }

    /// Tabs once round the window.
    void walk(const char* scene) {
        SCOPED_TRACE(scene);
        settle();
        std::set<QQuickItem*> unreached;
        gather_controls(window().contentItem(), unreached);
        std::set<QQuickItem*> reached;
        const QRectF whole = window().contentItem()->boundingRect();
        for (press(Qt::Key_Tab); reached.insert(outlined()).second; press(Qt::Key_Tab)) {
            QQuickItem* item = outlined();
            ASSERT_NE(item, nullptr) << "Nothing shows the focus on " << path_of(window().activeFocusItem());
            EXPECT_NE(spoken_name(item), "") << path_of(item) << " has no name.";
            EXPECT_TRUE(whole.contains(point_in(item))) << spoken_name(item) << " is out of sight.";
            unreached.erase(item);
        }
        for (QQuickItem* item : unreached) {
            ADD_FAILURE() << "Tab does not reach " << spoken_name(item) << " at " << path_of(item);
        }
        EXPECT_GT(reached.size(), 20U);
    }
};

TEST_F(Keyboard, TabReachesEveryControlAndEachHasANameAndAnOutline) {
    studio().edit("Template", [](Project& edited) { ASSERT_TRUE(apply_template(edited, "evacuation")); });
    walk("A scene");
    select("Run");
    walk("A clip");
    select("Mannequin");
    walk("A character");
    choose("What animates the crowd", "Graph");
    canvas().forceActiveFocus();
    press(Qt::Key_Right);
    walk("The graph");
    click("Library");
    EXPECT_EQ(outlined(), nullptr) << "The mouse needs no outline.";
}

TEST_F(Keyboard, PanelsMenusAndFieldsNeedNoMouse) {
    const auto is_in = [&](const QString& panel) { return find(panel)->isAncestorOf(outlined()); };
    for (const char* panel : {"Library", "Crowd", "Inspector"}) {
        press(Qt::Key_F6);
        settle();
        EXPECT_TRUE(panel == std::string("Crowd") ? !is_in("Library") && !is_in("Inspector") : is_in(panel))
            << panel;
    }
    press(Qt::Key_F6, Qt::ShiftModifier);
    settle();
    press(Qt::Key_F6, Qt::ShiftModifier);
    EXPECT_TRUE(is_in("Library"));

    fill("Agents", "4");
    press(Qt::Key_Tab);
    EXPECT_EQ(spoken_name(outlined()), "What animates the crowd")
        << "Tab goes on from a field that was left.";

    press(Qt::Key_E, Qt::AltModifier);
    find("Deselect");
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_EQ(project().crowd.agents, kAgents) << "The Edit menu starts with Undo.";
}

TEST_F(Keyboard, EscapeClosesWhatIsOpenAndNoShortcutActsBehindAQuestion) {
    fill("Agents", "4");
    click("Edit");
    find("Deselect");
    press(Qt::Key_Escape);
    EXPECT_EQ(find_now("Deselect"), nullptr);

    press(Qt::Key_N, Qt::ControlModifier);
    find("Don't save");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project().crowd.agents, 4);
    press(Qt::Key_Escape);
    EXPECT_EQ(find_now("Don't save"), nullptr);
}

TEST_F(Keyboard, AGraphIsBuiltWithKeysAlone) {
    choose("What animates the crowd", "Graph");
    canvas().forceActiveFocus();
    std::set<Id> visited;
    const std::size_t items = editor().scene().boxes.size() + editor().scene().links.size();
    for (std::size_t step = 0; step < items; ++step) {
        press(Qt::Key_PageDown);
        visited.insert(*editor().selection().begin());
    }
    EXPECT_EQ(visited.size(), items);

    press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
    find("Search nodes and clips");
    type("cheer");
    press(Qt::Key_Return);
    settle();
    ASSERT_TRUE(canvas().hasActiveFocus());
    const QPointF added = box("Cheer").rect.topLeft();
    constexpr int kNudges = 40;
    for (int nudge = 0; nudge < kNudges; ++nudge) {
        press(Qt::Key_Up, Qt::ShiftModifier);
    }
    EXPECT_LT(box("Cheer").rect.top(), added.y() - 400);

    const std::size_t links = graph().links.size();
    press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    settle();
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    ASSERT_EQ(graph().links.size(), links + 1);
    EXPECT_EQ(graph().links.back().from, box("Cheer").id);
    press(Qt::Key_Delete);
    EXPECT_EQ(graph().links.size(), links);

    press(Qt::Key_Down);
    EXPECT_EQ(editor().selection(), std::set{box("Cheer").id}) << "The key comes in from the top.";
    press(Qt::Key_Return);
    EXPECT_TRUE(find("Name of the node")->hasActiveFocus());
}

}  // namespace
}  // namespace throng::test
