#include <QtTest/qtestmouse.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickWindow>

#include <fstream>

#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_problems.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "tests/ui/canvas_test.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

/// Graph mode, with the crowd paused to spare a software renderer.
class NodeEditor : public CanvasTest {
protected:
    void SetUp() override {
        StudioTest::SetUp();
        click("Pause the crowd");
        choose("What animates the crowd", "Graph");
        canvas();
    }

    void open_new_tree() {
        add_by_search("blend tree", free_place(0.1, 0.85));
        double_click_at(title_of("Blend tree"));
    }
    bool plays(Id state) {
        const std::vector<NodeActivity>& activities = studio().snapshot()->activities;
        return std::any_of(activities.begin(), activities.end(), [&](const NodeActivity& activity) {
            return activity.subject == state && activity.weight == 1;
        });
    }
};

TEST_F(NodeEditor, AMachineWithABlendSpaceIsBuiltByMouseAloneAndTheAgentChangesState) {
    drag(free_place(0.01, 0.01), free_place(0.99, 0.99));
    right_click_at(title_of("Locomotion"));
    click("Delete");
    ASSERT_EQ(editor().scene().boxes.size(), 1U) << "Only Any State is left.";

    drag(point_in(find("Idle")), free_place(0.3, 0.2));
    add_by_mouse("Blend space", free_place(0.2, 0.8));
    EXPECT_TRUE(box("Idle").is_default);
    drag(knob_of("Idle"), title_of("Blend space"));
    ASSERT_NE(link_between("Idle", "Blend space"), nullptr);

    choose("New parameter", "Trigger");
    const QPoint handle = point_in(find("Parameter Trigger"), 0.2);
    drag(handle, in_window(editor().scene().links.front().label_rect.center()));
    EXPECT_EQ(transition_summary(graph(), *link_between("Idle", "Blend space")), "Trigger");

    const Id idle = box("Idle").id;
    const Id space = box("Blend space").id;
    settle();
    EXPECT_TRUE(workspace().problems().empty());
    click("Play the crowd");
    ASSERT_TRUE(eventually([&] { return plays(idle); }));
    EXPECT_FALSE(plays(space));
    click("Fire Trigger");
    ASSERT_TRUE(eventually([&] { return plays(space); }));
    const GraphEditor& shown = editor();
    EXPECT_TRUE(eventually([&] { return shown.live().contains(space) && !shown.live().contains(idle); }));
}

TEST_F(NodeEditor, PortsLinkConvertOrRefuseWithAReason) {
    open_new_tree();
    add_by_search("walk", free_place(0.35, 0.2));
    EXPECT_NE(link_between("Walk", "Output"), nullptr);
    choose("New parameter", "On or off");
    const QPoint handle = point_in(find("Parameter On or off"), 0.2);
    drag(handle, free_place(0.15, 0.6));

    const Graph before = graph();
    drag(port_of("On or off", "value"), port_of("Output", "pose"));
    EXPECT_EQ(graph(), before);
    EXPECT_TRUE(remark().contains("cannot be turned into")) << remark().toStdString();

    drag(port_of("On or off", "value"), port_of("Walk", "speed"));
    ASSERT_EQ(graph().nodes.back().type, node_key::kConvert);
    EXPECT_EQ(graph().links.size(), before.links.size() + 2);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(graph(), before);

    drag(port_of("Output", "pose"), free_place(0.5, 0.9));
    EXPECT_EQ(link_between("Walk", "Output"), nullptr) << "A link that is pulled off its input goes.";
    drag(port_of("Walk", "pose"), title_of("Output"));
    EXPECT_NE(link_between("Walk", "Output"), nullptr) << "A node takes a link at the port that suits it.";

    click("Go to States");
    EXPECT_EQ(editor().container(), graph().output);
}

TEST_F(NodeEditor, EachDragAndCommandIsOneUndoStepAndSurvivesSaving) {
    const Graph first = graph();
    const QPointF place = box("Idle").rect.topLeft();
    drag(title_of("Idle"), title_of("Idle") - QPoint(0, 80));
    EXPECT_NEAR((place - box("Idle").rect.topLeft()).y() * canvas().zoom(), 80, 4);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(graph().nodes.size(), first.nodes.size() + 2);
    EXPECT_EQ(graph().links.size(), 2 * first.links.size());
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(graph().nodes.size(), first.nodes.size() + 4);
    press(Qt::Key_X, Qt::ControlModifier);
    click("Lay out the nodes");
    click_at(title_of("Any State"));
    choose("Graph", "Add a comment");
    EXPECT_TRUE(box("Comment").rect.contains(box("Any State").rect));

    const Graph edited = graph();
    press(Qt::Key_S, Qt::ControlModifier);
    for (int step = 0; step < 6; ++step) {
        EXPECT_NE(graph(), first);
        press(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(graph(), first);
    restart();
    EXPECT_EQ(graph(), edited);
    EXPECT_NE(find("State Any State"), nullptr) << "A project in graph mode opens on its graph.";
}

TEST_F(NodeEditor, TheInspectorEditsStatesTransitionsAndParameters) {
    const QPoint jog = point_in(find("Jog"));
    drag(jog, title_of("Locomotion"));
    EXPECT_EQ(users_of(graph(), clip("Jog").id), std::vector{box("Locomotion").id});
    fill("Name of the node", "<b>Go</b>");
    click("Make default");
    EXPECT_TRUE(box("<b>Go</b>").is_default);
    click_at(title_of("Idle"));
    choose("Loop", "Play once");
    EXPECT_EQ(find_by_id(graph().nodes, box("Idle").id)->properties.at("loop"), Value(std::string("once")));

    click("Transition from Idle to <b>Go</b>");
    click("Remove Turn");
    choose("Add to Conditions", "Direction");
    fill("Value", "2");
    EXPECT_EQ(transition_summary(graph(), *link_between("Idle", "<b>Go</b>")),
              "Speed > 2 or Direction > 0.5");

    click("Parameter Direction");
    fill("Name of the parameter", "Mood");
    choose("Type of the parameter", "Whole number");
    fill("Initial value", "3");
    EXPECT_EQ(graph().parameters.back(),
              (Parameter{graph().parameters.back().id, "Mood", DataType::whole, {3}}));
    click("Delete the parameter");
    EXPECT_EQ(graph().parameters.size(), 2U);
}

TEST_F(NodeEditor, AProblemShowsOnItsLinkAndIsRevealedAndFixedFromThePanel) {
    drag(knob_of("Idle"), title_of("Any State"));
    EXPECT_TRUE(remark().contains("no transition can lead into it"));
    drag(knob_of("Any State"), title_of("Idle"));
    const Id link = link_between("Any State", "Idle")->id;
    settle();
    ASSERT_EQ(workspace().problems().size(), 1U);
    EXPECT_TRUE(find_by_id(editor().scene().links, link)->problem);

    press(Qt::Key_Escape);
    EXPECT_TRUE(editor().selection().empty());
    press(Qt::Key_6, Qt::ControlModifier);
    EXPECT_FALSE(canvas().isVisible());
    const Diagnostic problem = workspace().problems().front();
    click_at(point_in(find(to_text(problem.message)), 0.5, 0.2));
    EXPECT_EQ(editor().selection(), std::set{link});
    click(to_text(find_fix(project(), problem).value().label));
    settle();
    EXPECT_TRUE(workspace().problems().empty());
}

TEST_F(NodeEditor, AGraphFileComesBackAndBadInputChangesNothing) {
    add_by_search("jog", free_place(0.1, 0.85));
    const QUrl file = QUrl::fromLocalFile(path_text(scratch_ / "mine.throng-graph.json"));
    choose("Graph", "Save the graph as…");
    click("Name or path");
    press(Qt::Key_A, Qt::ControlModifier);
    type(path_text(scratch_ / "mine"));
    click("Save");
    choose("Graph", "Make afresh from the clips");
    EXPECT_TRUE(has_first_machine(project()));
    editor().load(file);
    EXPECT_TRUE(box("Jog").is_state);

    const Graph loaded = graph();
    QGuiApplication::clipboard()->setText("A shopping list");
    choose("Graph", "Paste");
    EXPECT_FALSE(remark().startsWith("Saved")) << "The refusal takes the last remark's place.";
    std::ofstream(to_path(file)) << "{";
    editor().load(file);
    EXPECT_NE(find("The graph could not be loaded"), nullptr);
    click("OK");
    EXPECT_EQ(graph(), loaded);
}

TEST_F(NodeEditor, FiveHundredStatesAreFramedAndReachedThroughTheMinimap) {
    studio().edit("Fill", [](Project& edited) {
        Id last;
        for (int index = 0; index < 500; ++index) {
            const Id state = add_node_for(
                edited, edited.graph.output, edited.clips.front().id,
                {static_cast<float>(index % 20 * 300), static_cast<float>(200 + index - index % 20) * 6});
            add_condition(edited.graph, add_link(edited, {last, {}}, {state, {}}),
                          edited.graph.parameters.front().id);
            last = state;
        }
    });
    click("Show the whole graph");
    const QRectF all = editor().scene().bounds();
    const auto in_view = [&](QPointF point) { return canvas().contains(canvas().to_item(point)); };
    EXPECT_TRUE(in_view(all.topLeft()) && in_view(all.bottomRight()));
    canvas().zoomBy(10);
    EXPECT_FALSE(in_view(all.bottomRight()));
    click_at(free_place(1, 1) - QPoint(24, 18));
    EXPECT_TRUE(in_view(editor().scene().boxes.back().rect.center()));
}

}  // namespace
}  // namespace throng::test
