// The blend space plot, the transition timeline, and driving an agent.
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QQuickWindow>

#include "engine/document/graphs/graph_edits.h"
#include "engine/graph/blend_space/blend_space_node.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"
#include "tests/ui/studio_test.h"
#include "ui/blend_plot/blend_plot_model.h"
#include "ui/transition/transition_model.h"
#include "ui/viewport/crowd_view.h"

namespace throng::test {
namespace {

class GraphTools : public StudioTest {
protected:
    const Node& node(const std::string& name) {
        const std::vector<Node>& nodes = project().graph.nodes;
        return nodes.at(
            std::find_if(nodes.begin(), nodes.end(), [&](const Node& one) { return one.name == name; }) -
            nodes.begin());
    }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    /// How fast the preview's character goes over a stretch of its motion.
    static float speed_of(const MotionPlayer& player, float from_s, float to_s) {
        const std::vector<PreviewActor>& actors = player.property("scene").value<PreviewScene*>()->actors();
        const auto at = [&](float time_s) { return root_at(*actors[0].motion, time_s * kTickHz).position; };
        return actors.empty() ? -1 : length(at(to_s) - at(from_s)) / (to_s - from_s);
    }
};

class BlendSpacePlot : public GraphTools {
protected:
    void SetUp() override {
        GraphTools::SetUp();
        click("Pause the crowd");
        choose("Graph", "Show the blend space");
        plot_ = find("blendPlot")->property("plot").value<BlendPlotModel*>();
        click("Pause the preview");
    }

    QPoint at(qreal speed, qreal turn) {
        const QRectF range = plot_->plane().range();
        return point_in(find("plotPaper"), (speed - range.left()) / range.width(),
                        (range.bottom() - turn) / range.height());
    }
    QString heaviest() {
        const auto* weights = plot_->property("weights").value<Rows*>();
        return weights->data(weights->index(0), Qt::UserRole).toString();
    }
    float preview_speed() { return speed_of(*plot_->property("player").value<MotionPlayer*>(), 0, 1); }
    std::optional<BlendPoint> position_of(const std::string& label) {
        for (const BlendSample& sample : plot_->space()->samples()) {
            if (sample.label() == label) {
                return sample.position;
            }
        }
        return std::nullopt;
    }
    std::vector<SampleRow> rows() { return read_blend_space(node("Locomotion")).rows; }

    BlendPlotModel* plot_ = nullptr;
};

TEST_F(BlendSpacePlot, TheCursorDrivesTheWeightsAndThePreview) {
    click_at(at(0.9, 12));
    EXPECT_TRUE(heaviest().startsWith("Walk")) << heaviest().toStdString();
    EXPECT_TRUE(eventually([&] { return std::abs(preview_speed() - 0.9F) < 0.1F; }));
    click("Sample Run");
    EXPECT_EQ(heaviest(), "Run");
    const float run_m_s = position_of("Run").value_or(BlendPoint())[0];
    EXPECT_TRUE(eventually([&] { return std::abs(preview_speed() - run_m_s) < 0.2F; }));

    // Between a walk and its curve there are no samples, only the simplices' fill.
    const QImage picture = window().grabWindow();
    EXPECT_NE(picture.pixel(at(1.15, 20)), picture.pixel(at(3.5, 100)));

    EXPECT_EQ(find_now("Sample Walk backwards"), nullptr);
    fill("Direction of the slice", "180");
    EXPECT_NE(find_now("Sample Walk backwards"), nullptr);
    EXPECT_EQ(find_now("Sample Walk"), nullptr);
    choose("Axis up", "Direction");
    EXPECT_NE(find_now("Sample Walk"), nullptr);
    EXPECT_FALSE(workspace().modified());
}

TEST_F(BlendSpacePlot, SamplesAreMovedResetAndRemoved) {
    const std::optional<BlendPoint> measured = position_of("Walk");
    drag(point_in(find("Sample Walk")), at(2, 20));
    ASSERT_TRUE(
        eventually([&] { return std::abs(position_of("Walk").value_or(BlendPoint())[0] - 2) < 0.05F; }));
    EXPECT_NEAR(position_of("Walk").value_or(BlendPoint())[1], 20, 2);
    QTest::mouseClick(&window(), Qt::RightButton, {}, point_in(find("Sample Walk")));
    click("Put back where it was measured");
    EXPECT_TRUE(eventually([&] { return position_of("Walk") == measured; }));
    undo();
    undo();
    EXPECT_FALSE(workspace().modified()) << "A drag is one step.";
    ASSERT_TRUE(eventually([&] { return position_of("Walk") == measured; }));

    click("Sample Run");
    press(Qt::Key_Delete);
    EXPECT_TRUE(eventually([&] { return !position_of("Run"); }));
    undo();
    EXPECT_TRUE(rows().empty());
    double_click_at(point_in(find("Sample Run")));
    EXPECT_EQ(studio().selected(), clip("Run").id);
}

TEST_F(BlendSpacePlot, ADroppedClipIsMirroredIntoAGapAndTheHeatMapFollows) {
    studio().edit("Keep one clip", [&](Project& edited) {
        Node& space = *find_by_id(edited.graph.nodes, node("Locomotion").id);
        space.properties["automatic"] = false;
        add_sample(space, {clip("Walk").id});
    });
    ASSERT_TRUE(eventually([&] { return !position_of("Run"); }));
    fill("Search names and tags", "Walk curve left");
    drag(point_in(find("Walk curve left")), point_in(find("plotPaper")));
    find("Sample Walk curve left");
    const QString gap = "No right turn at walking speed";
    find("Gap: " + gap);
    choose("Heat map", "Control error");
    // Rows run from the hardest left turn down to the hardest right one.
    const auto heat = [&](qreal down) {
        const auto image = find_now("heatPicture")->property("image").value<QImage>();
        return image.isNull() ? -1
                              : qAlpha(image.pixel(image.width() * 9 / 10, qRound(down * image.height())));
    };
    ASSERT_TRUE(eventually([&] { return heat(0.7) >= 0; }));
    const int unfilled = heat(0.7);
    EXPECT_GT(unfilled, heat(0.3));

    click("Fill: " + gap);
    ASSERT_EQ(rows().size(), 3U);
    EXPECT_EQ(rows().back().key, (SampleKey{clip("Walk curve left").id, true}));
    EXPECT_TRUE(eventually([&] { return heat(0.7) >= 0 && heat(0.7) < unfilled; }));
    EXPECT_EQ(find_now("Gap: " + gap), nullptr);
    undo();
    EXPECT_EQ(rows().size(), 2U);
    find("Gap: " + gap);

    click("Play the crowd");
    click("Use the graph");
    EXPECT_TRUE(eventually([&] { return plot_->property("agentCount").toInt() > 0; }));
}

TEST_F(GraphTools, ATransitionIsPreviewedAndItsTimesAreDragged) {
    const Id idle = node("Idle").id;
    const std::vector<Link> links = project().graph.links;
    const Id link =
        std::find_if(links.begin(), links.end(), [&](const Link& one) { return one.from == idle; })->id;
    const auto settings = [&] {
        return read_transition(*find_by_id(project().graph.links, link), project().graph);
    };
    click("Pause the crowd");
    choose("View", "Graph editor");
    QMetaObject::invokeMethod(find("graphCanvas")->property("editor").value<QObject*>(), "reveal",
                              Q_ARG(int, to_int(link)));
    const auto* model = find("transitionTimeline")->property("transition").value<TransitionModel*>();
    const auto* player = model->property("player").value<MotionPlayer*>();
    const auto pull = [&](const QString& handle, qreal seconds) {
        const QPoint grip = point_in(find(handle));
        drag(grip,
             grip + QPoint(qRound(seconds * find("transitionLanes")->property("perSecond").toReal()), 0));
    };
    click("Pause the transition");
    const auto start_s = static_cast<float>(model->start());
    EXPECT_LT(speed_of(*player, 0, start_s), 0.05F) << "It stands until the transition.";
    EXPECT_GT(speed_of(*player, start_s + 1, start_s + 1.5F), 0.7F) << "Then it walks.";
    click_at(point_in(find("transitionLanes"), 0.25, 0.95));
    EXPECT_NEAR(player->time(), 0.25 * find("transitionLanes")->property("span").toReal(), 0.05);

    const float duration_s = settings().fade.duration_s;
    const float played_s = player->duration_s();
    pull("Duration handle", 0.5);
    EXPECT_NEAR(settings().fade.duration_s, duration_s + 0.5F, 0.03F);
    EXPECT_TRUE(eventually([&] { return std::abs(player->duration_s() - played_s - 0.5F) < 0.06F; }));
    undo();
    EXPECT_FALSE(workspace().modified()) << "A drag is one step.";

    pull("Exit time handle", -0.5);
    EXPECT_NEAR(model->start(), start_s - 0.5, 0.06);
    EXPECT_FALSE(workspace().modified()) << "With no exit time, only the preview changes.";
    pull("Offset handle", -0.4);
    EXPECT_NEAR(settings().fade.offset * model->to_length(), 0.4, 0.04);
    studio().edit("Wait", [&](Project& edited) { set_property(edited.graph, link, "has_exit_time", true); });
    const float exit_time = settings().exit_time;
    pull("Exit time handle", -1);
    EXPECT_NEAR(settings().exit_time, exit_time - 1 / model->from_length(), 0.02);
}

class Driving : public GraphTools, public testing::WithParamInterface<Animate> {
protected:
    void SetUp() override {
        GraphTools::SetUp();
        studio().edit("Add a trigger", [&](Project& edited) {
            edited.crowd.agents = 1;
            edited.crowd.animate = GetParam();
            trigger_ = add_parameter(edited, "Wave", DataType::trigger);
        });
        settle();
        EXPECT_TRUE(
            eventually([&] { return studio().snapshot() && studio().snapshot()->agents.size() == 1; }));
        click("Drive an agent with the keyboard");
        view_ = qobject_cast<CrowdView*>(find("crowdViewport"));
    }

    AgentView agent() { return studio().snapshot()->agents[0]; }
    void hold(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyPress(&window(), key, modifiers);
    }
    void release(Qt::Key key) { QTest::keyRelease(&window(), key); }
    bool stops() {
        return eventually([&] { return agent().speed_m_s < 0.05F; });
    }
    /// Angles are in degrees to the left of the camera's heading.
    bool goes(float way, float facing, float least_m_s) {
        const auto is = [&](float heading, float angle) {
            return std::abs(wrap_angle(heading - view_->camera().heading - radians(angle))) < 0.3F;
        };
        Vec2 last = agent().placement.position;
        return eventually([&] {
            const Vec2 step = agent().placement.position - std::exchange(last, agent().placement.position);
            return length(step) > 0 && agent().speed_m_s > least_m_s && is(heading_of(step), way) &&
                   is(agent().placement.heading, facing);
        });
    }

    Id trigger_;
    CrowdView* view_ = nullptr;
};

TEST_P(Driving, KeysMoveTheAgentUntilItIsGivenBack) {
    EXPECT_EQ(studio().selected_agent(), 0);
    EXPECT_TRUE(view_->following());
    EXPECT_TRUE(stops());
    hold(Qt::Key_Left);
    EXPECT_TRUE(goes(90, 90, 0.8F));
    release(Qt::Key_Left);
    hold(Qt::Key_W, Qt::ShiftModifier);
    EXPECT_TRUE(goes(0, 0, 2.5F));
    release(Qt::Key_W);
    hold(Qt::Key_E);
    EXPECT_TRUE(goes(-90, 0, 0.3F));

    click("Search names and tags");
    EXPECT_TRUE(stops()) << "The held key is let go.";
    type("wasd");
    EXPECT_EQ(find("Search names and tags")->property("text"), "wasd");
    view_->forceActiveFocus();

    if (GetParam() == Animate::graph) {
        press(Qt::Key_1);
        EXPECT_TRUE(eventually([&] {
            const std::vector<NodeActivity>& now = studio().snapshot()->activities;
            return std::any_of(now.begin(), now.end(), [&](const NodeActivity& one) {
                return one.subject == trigger_ && one.value[0] == 1;
            });
        }));
    }
    find("driveHint");
    press(Qt::Key_Escape);
    EXPECT_EQ(find_now("driveHint"), nullptr);
    EXPECT_TRUE(eventually([&] { return agent().speed_m_s > 0.5F; })) << "It wanders on.";
}

INSTANTIATE_TEST_SUITE_P(EitherAnimation, Driving, testing::Values(Animate::matching, Animate::graph));

}  // namespace
}  // namespace throng::test
