#include <fstream>

#include "engine/behaviour/behaviour_report.h"
#include "engine/core/files.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/document/graphs/behaviour_library.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/scene_items.h"
#include "engine/workspace/trace_stream.h"
#include "tests/ui/canvas_test.h"
#include "ui/behaviour/behaviour_shelf.h"
#include "ui/scene/scene_editor.h"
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
    NodeStatus status_of(const QString& node) {
        const auto mark = editor().live().find(box(node).id);
        return mark == editor().live().end() ? NodeStatus::idle : mark->second.status;
    }
    QString text_of(const QString& label) {
        const QQuickItem* item = find_now(label);
        return item != nullptr ? item->property("text").toString() : QString();
    }
    void pick(const QString& type_label) {
        find("Search nodes and clips");
        type(type_label);
        click(type_label);
    }
};

TEST_F(BehaviourEditor, WhenItRainsAgentsGoToAPointThatWasPlacedByMouse) {
    click("Place an interest point");
    click_at(point_in(find("crowdViewport"), 0.25, 0.6));
    press(Qt::Key_Escape);
    choose("New property", "The scene's: on or off");
    fill("Name of the parameter", "Rain");

    choose("Behaviour", "New behaviour");
    grow("Root", "Bool condition", {0, 30});
    drag(point_in(find("Parameter Rain"), 0.2), title_of("Bool condition"));
    grow("Bool condition", "Move to", {0, 30});
    choose("Interest point", "Interest point");
    click("Stay until interrupted");
    click("Give to everyone");
    settle();
    EXPECT_TRUE(workspace().problems().empty());

    const InterestPoint point = read_scene(graph()).points.at(0);
    const auto arrived = [&] {
        const std::vector<AgentView>& agents = studio().snapshot()->agents;
        return std::count_if(agents.begin(), agents.end(), [&](const AgentView& agent) {
            const Vec2 at = agent.placement.position;
            return agent.present &&
                   std::hypot(at.x - point.position.x, at.z - point.position.z) < point.radius + 0.5F;
        });
    };
    click("Restart the crowd");
    click("Play the crowd");
    ASSERT_TRUE(eventually([&] { return status_of("Bool condition") == NodeStatus::failure; }));
    ASSERT_TRUE(eventually([&] { return studio().snapshot()->tick > 60; }));
    EXPECT_EQ(status_of("Move to"), NodeStatus::idle);
    ASSERT_LT(arrived(), kAgents / 2);

    click("Set Rain");
    EXPECT_TRUE(eventually([&] { return status_of("Move to") == NodeStatus::running; }));
    press(Qt::Key_BracketRight);
    press(Qt::Key_BracketRight);
    EXPECT_TRUE(eventually([&] { return arrived() == kAgents; })) << arrived();
}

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

TEST_F(BehaviourEditor, AnAgentShowsWhyStopsAtABreakpointAndIsRewound) {
    std::ofstream(scratch_ / "why.json") << R"({"format": "throng-behaviour", "version": 1, "name": "Why",
        "properties": [{"name": "Bell", "type": "bool", "scope": "scene"}],
        "tree": [{"node": "move_to"},
                 {"node": "bool_condition", "settings": {"parameter": "Bell"},
                  "children": [{"node": "wait", "name": "Listen", "settings": {"seconds": 100}}]},
                 {"node": "wait", "name": "Doze", "settings": {"seconds": 100}}]})";
    drop({scratch_ / "why.json"});
    click("Give to everyone");
    click_at(title_of("Listen"));
    click("Pause when an agent gets here");
    click("Close the graph editor");
    click("Play the crowd");
    studio().select_agent(2);
    ASSERT_TRUE(eventually([&] { return editor().shown() && status_of("Doze") == NodeStatus::running; }));
    EXPECT_EQ(status_of("Move to"), NodeStatus::failure);
    EXPECT_TRUE(eventually([&] { return text_of("agentDoing") == "Agent 2: Doze"; }));
    EXPECT_TRUE(eventually([&] { return text_of("agentTrouble").startsWith("Move to: "); }));
    find("6 agents");

    studio().select_agent(-1);
    ASSERT_TRUE(eventually([&] { return studio().snapshot()->tick > 90; }));
    click("Set Bell");
    find("Play the crowd");
    EXPECT_EQ(studio().snapshot()->breakpoint, box("Listen").id);
    EXPECT_GE(studio().selected_agent(), 0);
    ASSERT_TRUE(eventually([&] { return status_of("Listen") == NodeStatus::running; }));

    const std::int64_t stopped = studio().snapshot()->tick;
    const QQuickItem* bar = find("Rewind the crowd");
    drag(point_in(bar, 0.99), point_in(bar, 0.5));
    ASSERT_TRUE(eventually([&] { return status_of("Doze") == NodeStatus::running; }));
    EXPECT_LT(studio().snapshot()->tick, stopped);
    EXPECT_TRUE(eventually([&] { return !find_now("Set Bell")->property("checked").toBool(); }));
    drag(point_in(bar, 0.5), point_in(bar, 1.1));
    EXPECT_TRUE(eventually([&] { return studio().snapshot()->tick == stopped; }));
    EXPECT_TRUE(eventually([&] { return status_of("Listen") == NodeStatus::running; }));
}

TEST_F(BehaviourEditor, TheInspectorGivesEachValueTheFormOfItsProperty) {
    drop({sample()});
    click("OK");
    Id prop;
    Id crowd;
    studio().edit("Set the scene", [&](Project& edited) {
        prop = place_prop(edited, Shape::box, {}, 0);
        crowd = recruiters_of(edited.graph).at(0);
    });
    const auto stored = [&](Id item) { return *find_by_id(graph().nodes, item); };
    SceneEditor& scene = *window().findChild<SceneEditor*>();
    ASSERT_TRUE(scene.reveal(to_int(prop)));
    fill("Position, m Z", "2,5");
    fill("Colour", "#ff0000");
    EXPECT_EQ(stored(prop).properties.at("position"), Value(Numbers{0, 0, 2.5F}));
    EXPECT_EQ(stored(prop).properties.at("colour"), Value(Numbers{1, 0, 0}));

    ASSERT_TRUE(scene.reveal(to_int(crowd)));
    choose("Add to Properties", "Patience");
    fill("To", "7");
    EXPECT_EQ(stored(crowd).tables.at("ranges").at(0).at("high"), Value(Numbers{7}));
    choose("Property", "Rain");
    find("Share that has it on");
}

TEST_F(BehaviourEditor, StreamingIsOffUntilAskedForAndSaysWhenThePortIsTaken) {
    std::shared_ptr<TraceStream> taken = TraceStream::open(0).value();
    const int port = taken->port();
    choose("Crowd", "Stream to other programs…");
    fill("Port to stream on", QString::number(port));
    click("Start streaming");
    find("Stream the crowd");
    taken.reset();
    click("Start streaming");
    EXPECT_FALSE(TraceStream::open(port));
    choose("Crowd", QString("Stop streaming on port %1").arg(port));
    EXPECT_TRUE(eventually([&] { return TraceStream::open(port).has_value(); }));
}

}  // namespace
}  // namespace throng::test
