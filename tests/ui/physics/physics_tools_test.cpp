#include <QQuickWindow>

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/scene/scene_items.h"
#include "tests/ui/studio_test.h"
#include "ui/physics/joint_marks.h"
#include "ui/viewport/crowd_view.h"

namespace throng::test {
namespace {

class PhysicsTools : public StudioTest {
protected:
    static constexpr Vec3 kSpot{0, 0, 30};  ///< Away from the agents, who would take clicks.

    void SetUp() override {
        StudioTest::SetUp();
        view_ = qobject_cast<CrowdView*>(find("crowdViewport"));
        view_->setProperty("quality", SceneView::Low);
        ASSERT_TRUE(eventually([&] { return !view_->figures().empty(); }));
        workspace().simulation().set_playing(false);
        view_->look_from({kSpot + kUp, kPi, radians(35), 7});
    }

    QPoint seen_at(Vec3 place) {
        settle();
        EXPECT_TRUE(eventually([&] { return view_->up_to_date(); }));
        const Pixel pixel = view_->projection().pixel_of(place);
        return view_->mapToScene({pixel.x, pixel.y}).toPoint();
    }
    Scene scene() { return read_scene(project().graph); }
    std::vector<PropJoint> joints() {
        std::vector<Diagnostic> problems;
        return read_joints(project().graph, scene().props, problems);
    }

    CrowdView* view_ = nullptr;
};

TEST_F(PhysicsTools, ADoorIsPlacedItsHingeIsEditedByItsHandlesAndItIsPushed) {
    click("Add a joint, door, sign or barrier");
    choose("What to add", "Swing door");
    click_at(seen_at(kSpot));
    ASSERT_EQ(joints().size(), 1);
    const PropJoint hinge = joints()[0];
    const Prop door = scene().props.back();
    DrawnJoint drawn{hinge.settings, start_of(door), start_of(scene().props.front())};
    const Vec3 anchor = drawn.body_frame().position;
    click_at(seen_at(anchor));
    find("Turn about X to, degrees");
    drawn.pixel_m = 1 / view_->projection().pixels_per_metre(anchor);

    drag(seen_at(drawn.on_track(3, radians(110))), seen_at(drawn.on_track(3, radians(40))));
    EXPECT_NEAR(degrees(joints()[0].settings.turns[0].high), 40, 3);
    const Graph limited = project().graph;
    drag(seen_at(drawn.axis_tip(0)), seen_at(anchor + kLeft * (40 * drawn.pixel_m)));
    EXPECT_GT(((start_of(door) * joints()[0].settings.body_frame).rotation * kLeft).x, 0.7F);
    press(Qt::Key_Z, Qt::ControlModifier);
    drag(seen_at(anchor), seen_at(anchor - kLeft * 0.5F));
    EXPECT_LT(distance(start_of(door) * joints()[0].settings.body_frame.position, anchor - kLeft * 0.5F),
              0.06F);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project().graph, limited) << "Each drag is one step.";

    click("Push");
    choose("Kind of push", "Force");
    click_at(seen_at(start_of(door) * Vec3{-0.3F, 1, 0}));
    workspace().simulation().set_playing(true);
    EXPECT_TRUE(eventually(
        [&] { return angle_between(view_->place_of(door).rotation, door.place.rotation) > 0.5F; }));

    press(Qt::Key_S, Qt::ControlModifier);
    restart();
    EXPECT_EQ(project().graph, limited);
}

TEST_F(PhysicsTools, ASpringIsDrawnBetweenPropsAndAnAgentIsKnockedOver) {
    studio().edit("Set up", [](Project& edited) {
        place_prop(edited, Shape::box, kSpot + kLeft * 2, 0);
        place_prop(edited, Shape::box, kSpot - kLeft * 2, 0);
        set_property(edited.graph, place_agent(edited, kSpot + kForward * 1.5F, 0), "behaviour", Id());
    });
    click("Add a joint, door, sign or barrier");
    choose("What to add", "Spring");
    const float top = scene().props[0].place.size.y;
    drag(seen_at(kSpot + Vec3{2, top, 0}), seen_at(kSpot + Vec3{-2, top, 0}));
    ASSERT_EQ(joints().size(), 1);
    EXPECT_EQ(joints()[0].base, scene().props[1].id);
    EXPECT_NEAR(joints()[0].settings.spring.value().rest_length, 4, 0.1F);
    EXPECT_GT(scene().props[0].mass_kg, 0);

    const auto lowest_pelvis = [&] {
        float lowest = 10;
        for (const SceneFigure& figure : view_->figures()) {
            lowest = std::min(lowest, figure.pelvis().y);
        }
        return lowest;
    };
    workspace().simulation().step();
    click("Push");
    const QPoint chest = seen_at(kSpot + Vec3{0, 1.2F, 1.5F});
    ASSERT_GT(lowest_pelvis(), 0.6F);
    drag(chest, chest + QPoint(150, 0));
    workspace().simulation().set_playing(true);
    EXPECT_TRUE(eventually([&] { return lowest_pelvis() < 0.4F; }));
}

}  // namespace
}  // namespace throng::test
