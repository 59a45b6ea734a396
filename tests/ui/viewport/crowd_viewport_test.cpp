#include <QtTest/qtestmouse.h>

#include <QQuickWindow>

#include "tests/ui/studio_test.h"
#include "ui/profiler/profiler.h"
#include "ui/viewport/crowd_view.h"
#include "ui/viewport/figure_renderer.h"
#include "ui/viewport/frame_gate.h"

namespace throng::test {
namespace {

class CrowdViewport : public StudioTest {
protected:
    void SetUp() override {
        StudioTest::SetUp();
        workspace().simulation().set_playing(false);
        view_ = qobject_cast<CrowdView*>(find("crowdViewport"));
        ASSERT_NE(view_, nullptr);
        view_->setProperty("quality", SceneView::Low);
        set_agents(kAgents);
    }

    void set_agents(int agents) {
        studio().edit("Agents", [&](Project& edited) { edited.crowd.agents = agents; });
        ASSERT_TRUE(eventually(
            [&] { return studio().snapshot() && std::ssize(studio().snapshot()->agents) == agents; }));
        wait_until_still();
    }

    void wait_until_still() {
        settle();
        ASSERT_TRUE(eventually([&] { return view_->up_to_date(); }));
    }

    Vec2 place_of(int agent) { return studio().snapshot()->agents[agent].placement.position; }

    /// The agent that the first camera looks at.
    int middle_agent() {
        const std::vector<AgentView>& agents = studio().snapshot()->agents;
        const auto gap = [&](const AgentView& agent) {
            return length(agent.placement.position - on_ground(view_->camera().target));
        };
        const auto nearest =
            std::min_element(agents.begin(), agents.end(),
                             [&](const AgentView& a, const AgentView& b) { return gap(a) < gap(b); });
        return static_cast<int>(nearest - agents.begin());
    }

    QPoint waist_of(int agent) {
        const Pixel pixel = view_->projection().pixel_of(at_height(place_of(agent), 1));
        return view_->mapToScene({pixel.x, pixel.y}).toPoint();
    }

    const FrameCosts& counts() const { return view_->last_frame(); }

    CrowdView* view_ = nullptr;
};

TEST_F(CrowdViewport, AClickSelectsTheAgentThatIsDrawnThereAndAClickOnTheSkyNone) {
    set_agents(1);
    const QPoint waist = waist_of(0) - point_in(view_, 0, 0);
    const QImage before = picture_of(view_);
    EXPECT_NE(before.pixel(waist), before.pixel(5, waist.y())) << "the agent differs from the ground";

    click_at(waist_of(0));
    EXPECT_EQ(studio().selected_agent(), 0);
    EXPECT_NE(find_now("trajectoryLegend"), nullptr);
    wait_until_still();
    const QRect feet(waist + QPoint(-60, 40), QSize(120, 90));
    EXPECT_NE(picture_of(view_).copy(feet), before.copy(feet)) << "it stands in a ring";

    click_at(point_in(view_, 0.1, 0.02));
    EXPECT_EQ(studio().selected_agent(), -1);
}

TEST_F(CrowdViewport, DragsOrbitAndPanAndTheWheelZooms) {
    const OrbitCamera home = view_->camera();
    const QPoint middle = point_in(view_);
    drag(middle, middle + QPoint(100, 50));
    EXPECT_LT(wrap_angle(view_->camera().heading - home.heading), -0.3F);
    EXPECT_GT(view_->camera().pitch, home.pitch + 0.1F);
    EXPECT_EQ(view_->camera().target, home.target);
    EXPECT_EQ(studio().selected_agent(), -1) << "a drag is no click";

    QTest::mousePress(&window(), Qt::RightButton, {}, middle);
    QTest::mouseMove(&window(), middle + QPoint(80, 0));
    QTest::mouseRelease(&window(), Qt::RightButton, {}, middle + QPoint(80, 0));
    EXPECT_NEAR(view_->projection().pixel_of(home.target).x, view_->width() / 2 + 80, 2);

    QWheelEvent wheel(middle, window().mapToGlobal(middle), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &wheel);
    wait_until_still();
    EXPECT_LT(view_->camera().distance_m, 0.8F * home.distance_m);

    click("resetCamera");
    wait_until_still();
    EXPECT_EQ(view_->camera().heading, home.heading);
    EXPECT_EQ(view_->camera().distance_m, home.distance_m);
}

TEST_F(CrowdViewport, ADoubleClickFollowsAnAgentUntilTheWholeCrowdIsFramed) {
    double_click_at(waist_of(middle_agent()));
    const int agent = studio().selected_agent();
    ASSERT_GE(agent, 0);
    EXPECT_TRUE(view_->following());

    const Vec2 start = place_of(agent);
    workspace().simulation().set_playing(true);
    ASSERT_TRUE(eventually([&] { return length(place_of(agent) - start) > 1; }));
    workspace().simulation().set_playing(false);
    wait_until_still();
    EXPECT_LT(length(on_ground(view_->camera().target) - place_of(agent)), 0.1F);

    click("frameAll");
    wait_until_still();
    EXPECT_FALSE(view_->following());
    for (int other = 0; other < kAgents; ++other) {
        EXPECT_TRUE(view_->contains(view_->mapFromScene(waist_of(other))));
    }
}

TEST_F(CrowdViewport, OnlyAgentsInViewAreUploadedAndDrawCallsDoNotGrowWithThem) {
    const int most_calls = view_->renderer()->body(0).level_count() + 2;  // With the ground and the decals.
    set_agents(200);
    EXPECT_LE(counts().draw_calls, most_calls);
    set_agents(2000);
    EXPECT_LE(counts().bones, counts().meshes * std::ssize(view_->renderer()->body(0).bones));
    EXPECT_GT(counts().meshes, 50);
    EXPECT_LT(counts().meshes + counts().specks, 1800);
    EXPECT_LE(counts().draw_calls, most_calls);

    view_->frameAll();
    wait_until_still();
    EXPECT_EQ(counts().meshes + counts().specks, 2000);
    EXPECT_LE(counts().draw_calls, most_calls);
    const QImage picture = picture_of(view_);
    int colourful = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        const QRgb color = picture.pixel(pixel % picture.width(), pixel / picture.width());
        colourful += qRed(color) > qBlue(color) + 40 ? 1 : 0;
    }
    EXPECT_GT(colourful, 500) << "the red and yellow shirts show, however small";
}

TEST_F(CrowdViewport, TheSkyIsAboveTheGroundAtAnySize) {
    for (const int width : {1366, 1200}) {
        window().resize(width, 768);
        ASSERT_TRUE(eventually([&] { return window().contentItem()->width() == width; }));
        wait_until_still();
        const QImage picture = picture_of(view_);
        const QRgb top = picture.pixel(picture.width() / 2, 2);
        const QRgb bottom = picture.pixel(picture.width() / 4, picture.height() - 3);
        EXPECT_GT(qBlue(top), qBlue(bottom) + 20);
    }
}

TEST_F(CrowdViewport, TheProfilerChartsThePhasesAndCountsWhatIsDrawn) {
    EXPECT_EQ(find_now("phaseChart"), nullptr);
    choose("View", "Profiler");
    QQuickItem* chart = find("phaseChart");
    const Profiler& profiler = *window().findChild<Profiler*>();
    const std::size_t before = profiler.history().samples().size();
    workspace().simulation().set_playing(true);
    ASSERT_TRUE(eventually([&] { return profiler.history().samples().size() > before + 10; }));
    workspace().simulation().set_playing(false);
    wait_until_still();

    const TickSample& last = profiler.history().samples().back();
    EXPECT_GT(last.phase_ms[static_cast<int>(TickPhase::animation)], 0);
    EXPECT_TRUE(find("profilerVerdict")->property("text").toString().startsWith("A tick takes"));
    find(QString("Draw calls: %1").arg(counts().draw_calls));
    find(QString("Agents in view: %1 of %2").arg(counts().meshes + counts().specks).arg(kAgents));
    const QImage picture = picture_of(chart);
    EXPECT_NE(picture.pixel(picture.width() - 3, picture.height() - 2),
              picture.pixel(3, picture.height() - 2));

    click("Close the profiler");
    EXPECT_EQ(find_now("phaseChart"), nullptr);
}

TEST_F(CrowdViewport, OnlyADragElsewhereMakesItYield) {
    const FrameGate& gate = FrameGate::of(window());
    const QPoint middle = point_in(view_);
    drag(middle, middle + QPoint(20, 0));
    EXPECT_FALSE(gate.busy_outside(*view_));

    const QPoint status_bar(window().width() / 2, window().height() - 8);
    QTest::mousePress(&window(), Qt::LeftButton, {}, status_bar);
    QMouseEvent move(QEvent::MouseMove, status_bar, status_bar, Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &move);
    EXPECT_TRUE(gate.busy_outside(*view_));
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, status_bar);
    EXPECT_TRUE(eventually([&] { return !gate.busy_outside(*view_); }));
}

TEST(TickHistories, KeepTheLatestAndLetNoLoneSpikeFlattenTheChart) {
    TickHistory history;
    history.add({{500}});
    for (int sample = 0; sample < 100; ++sample) {
        history.add({{1, 2}});
    }
    EXPECT_EQ(history.ceiling_ms(), 4);
    for (int sample = 0; sample < TickHistory::kLength; ++sample) {
        history.add({{30}});
    }
    EXPECT_EQ(history.samples().front().total_ms(), 30);
    EXPECT_EQ(history.ceiling_ms(), 40);
}

TEST_F(CrowdViewport, HighQualityCastsShadowsAndNothingIsRedrawnWhileStill) {
    set_agents(20);
    const auto casts_shadows = [&] {
        const QVariantList batches = view_->renderer()->batches();
        return std::any_of(batches.begin(), batches.end(), [](const QVariant& batch) {
            return batch.value<Batch*>()->shadow && !batch.value<Batch*>()->empty();
        });
    };
    EXPECT_FALSE(casts_shadows());
    view_->setProperty("quality", SceneView::High);
    wait_until_still();
    EXPECT_TRUE(view_->antialiased());
    EXPECT_TRUE(casts_shadows());

    int frames = 0;
    int pulses = 0;
    const QObject scope;
    QObject::connect(view_, &SceneView::cameraChanged, &scope, [&] { ++frames; });
    QObject::connect(&studio(), &Studio::pulsed, &scope, [&] { ++pulses; });
    ASSERT_TRUE(eventually([&] { return pulses >= 3; }));
    EXPECT_EQ(frames, 0);
}

}  // namespace
}  // namespace throng::test
