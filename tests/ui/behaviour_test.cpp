#include <fstream>

#include "engine/behaviour/behaviour_report.h"
#include "engine/core/files.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/document/graphs/behaviour_library.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "tests/ui/canvas_test.h"
#include "ui/behaviour/behaviour_shelf.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

class BehaviourEditor : public CanvasTest {
protected:
    void SetUp() override {
        StudioTest::SetUp();
        click("Pause the crowd");
    }

    static std::filesystem::path sample() {
        return tests_folder() / "engine/document/samples/version-1.throng-behaviour.json";
    }
    QPoint foot_of(const QString& node) { return in_window(box(node).foot()); }
    QPoint head_of(const QString& node) { return in_window(box(node).head()); }
    /// Pulls a branch from a parent to an empty place, and picks the child from the palette.
    void grow(const QString& parent, const QString& type, QPoint by) {
        drag(foot_of(parent), foot_of(parent) + by);
        pick(type);
    }
    void pick(const QString& type_label) {
        find("Search nodes and clips");
        type(type_label);
        click(type_label);
    }
};

TEST_F(BehaviourEditor, ATreeIsBuiltReorderedCopiedAndUndoneByMouse) {
    choose("Behaviour", "New behaviour");
    grow("Root", "Sequence", {0, 30});
    grow("Sequence", "Wait", {-120, 40});
    grow("Sequence", "Look at", {220, 40});
    ASSERT_NE(link_between("Sequence", "Look at"), nullptr);
    EXPECT_EQ(box("Wait").order, 1);
    drag(title_of("Wait"), title_of("Wait") + QPoint(400, -90));
    EXPECT_EQ(box("Wait").order, 2);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(box("Wait").order, 1);

    drag(port_of("Look at", "target"), port_of("Look at", "target") - QPoint(20, 0));
    find("This agent");
    EXPECT_EQ(find_now("Arithmetic"), nullptr) << "Only what gives a place is offered.";
    click("This agent");
    EXPECT_NE(link_between("This agent", "Look at"), nullptr);
    drag(head_of("Sequence"), title_of("Wait"));
    EXPECT_TRUE(remark().contains("takes no children"));
    drag(head_of("Wait"), free_place(0.05, 0.5));
    EXPECT_EQ(link_between("Sequence", "Wait"), nullptr);
    ASSERT_TRUE(eventually([&] { return box("Wait").problem.has_value(); }));
    drag(foot_of("Root"), title_of("Wait"));
    EXPECT_NE(link_between("Root", "Wait"), nullptr);

    const std::size_t links = graph().links.size();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    click("Add a behaviour");
    click_at(free_place(0.1, 0.4));
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(editor().scene().boxes.size(), 5U);
    EXPECT_EQ(graph().links.size(), links + 2);

    const Graph built = graph();
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(workspace().open(project_path()));
    EXPECT_TRUE(graph() == built);
}

TEST_F(BehaviourEditor, FilesAreDroppedSavedFoundAndRefused) {
    drop({sample()});
    find("The behaviour names what this project lacks");
    click("OK");
    double_click_at(title_of("Rest a while"));
    EXPECT_EQ(editor().behaviour(), behaviour_named(graph(), "Rest a while"));
    click("Go to Keep dry");
    click_at(in_window(box("Root").rect.center()));
    fill("Name of the node", "Stay dry");
    click("Save to my library");
    click("Library of behaviours");
    find("Stay dry, My library");

    const std::filesystem::path team = scratch_ / "team";
    std::filesystem::create_directories(team);
    std::filesystem::copy_file(sample(), team / "dry.json");
    std::ofstream(team / "bad.throng-behaviour.json") << "{";
    window().findChild<BehaviourShelf*>()->addFolder(QUrl::fromLocalFile(path_text(team)));
    find("bad.throng-behaviour.json, team");
    const Graph before = graph();
    drop({team / "bad.throng-behaviour.json"});
    find("The behaviour could not be added");
    click("OK");
    EXPECT_TRUE(graph() == before);

    restart();
    click("Pause the crowd");
    click("Library of behaviours");
    click("Search behaviours");
    type("OUTDOORS rests");
    const QPoint entry = point_in(find("Keep dry, team"));
    EXPECT_EQ(find_now("bad.throng-behaviour.json, team"), nullptr);
    drag(entry, point_in(find("Rewind the crowd")) - QPoint(0, 200));
    click("OK");
    EXPECT_EQ(project().crowd.scenario, Scenario::scene);
    EXPECT_EQ(behaviour_given_to(graph(), recruiters_of(graph()).at(0)),
              behaviour_named(graph(), "Keep dry"));
}

}  // namespace
}  // namespace throng::test
