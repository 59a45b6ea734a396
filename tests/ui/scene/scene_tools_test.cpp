#include <QBuffer>
#include <QQuickWindow>

#include "engine/core/files.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/document/graphs/graph_queries.h"
#include "tests/ui/studio_test.h"
#include "ui/scene/scene_overlays.h"
#include "ui/viewport/crowd_view.h"
#include "ui/viewport/scenery_renderer.h"
#include "ui/viewport/still_view.h"

namespace throng::test {
namespace {

/// A level of two textured decks, 16 m square at 1 m and 4 m square at 2.5 m, in a green picture.
std::string deck_gltf() {
    const std::array<float, 20> corners{-1, 0, -1, 0, 0, -1, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0, -1, 1, 0};
    const std::array<std::uint16_t, 6> indices{0, 1, 2, 0, 2, 3};
    const QByteArray data = QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof(corners)) +
                            QByteArray(reinterpret_cast<const char*>(indices.data()), sizeof(indices));
    QImage green(4, 4, QImage::Format_RGB32);
    green.fill(0xFF20C020);
    QBuffer picture;
    green.save(&picture, "PNG");
    return QString(R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0,1]}],
"nodes":[{"mesh":0,"translation":[0,1,0],"scale":[8,1,8]},{"mesh":0,"translation":[4,2.5,4],"scale":[2,1,2]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"indices":2,"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],"textures":[{"source":0}],
"images":[{"uri":"data:image/png;base64,%1"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3","min":[-1,0,-1],"max":[1,0,1]},
{"bufferView":0,"byteOffset":12,"componentType":5126,"count":4,"type":"VEC2"},
{"bufferView":1,"componentType":5123,"count":6,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":80,"byteStride":20},{"buffer":0,"byteOffset":80,"byteLength":12}],
"buffers":[{"byteLength":92,"uri":"data:application/octet-stream;base64,%2"}]})")
        .arg(picture.data().toBase64(), data.toBase64())
        .toStdString();
}

class SceneTools : public StudioTest {
protected:
    void SetUp() override {
        StudioTest::SetUp();
        workspace().simulation().set_playing(false);
        view_ = qobject_cast<CrowdView*>(find("crowdViewport"));
        view_->setProperty("quality", SceneView::Low);
        ASSERT_TRUE(eventually([&] { return !view_->figures().empty(); }));
        // Away from the agents, who would take clicks.
        view_->look_from({{0, 0, 30}, kPi, radians(50), 20});
        wait_for_frame();
    }

    void wait_for_frame() {
        settle();
        ASSERT_TRUE(eventually([&] { return view_->up_to_date(); }));
    }
    QPoint on_screen(Vec3 place) {
        wait_for_frame();
        const Pixel pixel = view_->projection().pixel_of(place);
        return view_->mapToScene({pixel.x, pixel.y}).toPoint();
    }
    void click_place(Vec3 place) { click_at(on_screen(place)); }
    void drag_places(Vec3 from, Vec3 to) { drag(on_screen(from), on_screen(to)); }
    Scene scene() { return read_scene(project().graph); }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    CrowdView* view_ = nullptr;
};

TEST_F(SceneTools, ABenchIsPlacedMovedResizedCopiedAndDeletedAndSurvivesReopening) {
    click("Place an obstacle or furniture");
    click_place({0, 0, 30});
    press(Qt::Key_Escape);
    EXPECT_EQ(project().crowd, (CrowdSettings{Scenario::scene, kAgents}));
    ASSERT_EQ(scene().props.size(), 1);
    const Prop bench = scene().props[0];
    EXPECT_LT(distance(bench.place.position, {0, 0, 30}), 0.1F);

    drag_places(bench.place.position, {3, 0, 31});
    EXPECT_LT(distance(scene().points.at(0).position, {3, 0, 31}), 0.1F) << "its seats come along";
    undo();
    EXPECT_EQ(scene().points[0].position, bench.place.position) << "a drag is one step";

    click("Resize");
    const Vec3 end = bench.place * Vec3{0.5F, 0.5F, 0};
    drag_places(end, end + kLeft * 2);
    EXPECT_NEAR(scene().props[0].place.size.x, bench.place.size.x + 2, 0.1F);
    EXPECT_EQ(scene().points[0].slots.size(), 4);

    click("Turn");
    const Vec3 middle = scene().props[0].place.position;
    const float ring_m = 78 / view_->projection().pixels_per_metre(middle);
    drag_places(middle + yaw(0.8F) * kForward * ring_m, middle + yaw(1.8F) * kForward * ring_m);
    EXPECT_NEAR(scene().points[0].heading, 1, 0.05F);

    wait_for_frame();
    const int calls = view_->scenery_renderer()->draw_calls();
    press(Qt::Key_D, Qt::ControlModifier);
    press(Qt::Key_D, Qt::ControlModifier);
    wait_for_frame();
    EXPECT_EQ(scene().points.size(), 3);
    EXPECT_EQ(view_->scenery_renderer()->draw_calls(), calls);
    press(Qt::Key_Delete);
    EXPECT_EQ(scene().points.size(), 2);

    const Graph saved = project().graph;
    press(Qt::Key_S, Qt::ControlModifier);
    restart();
    EXPECT_EQ(project().graph, saved);
}

TEST_F(SceneTools, PathsAreasAndPaintedCrowdsAreDrawnAndEdited) {
    click("Draw a path");
    click_place({-4, 0, 28});
    click_place({0, 0, 28});
    double_click_at(on_screen({4, 0, 28}));
    ASSERT_EQ(scene().paths.at(0).points.size(), 3);
    drag_places({2, 0, 28}, {2, 0, 30});
    ASSERT_EQ(scene().paths[0].points.size(), 4);
    EXPECT_LT(distance(scene().paths[0].points[2], {2, 0, 30}), 0.1F);
    click_place({0, 0, 28});
    press(Qt::Key_Delete);
    EXPECT_EQ(scene().paths.at(0).points.size(), 3);

    press(Qt::Key_S);
    drag_places({-4, 0, 31}, {-1, 0, 33});
    ASSERT_EQ(scene().areas.size(), 1);
    EXPECT_LT(length(scene().areas[0].area.size - Vec2{3, 2}), 0.1F);
    fill("Name of the item", "Puddle");
    EXPECT_EQ(name_of_item(project(), scene().areas[0].id), "Puddle");

    click("Paint agents");
    drag_places({1, 0, 33}, {5, 0, 33});
    const int painted = scene().populations.at(1).count;
    EXPECT_GT(painted, 4);
    EXPECT_TRUE(eventually([&] { return std::ssize(view_->figures()) == kAgents + painted; }));
    undo();
    EXPECT_EQ(project().crowd.agents, kAgents);
}

TEST_F(SceneTools, CuesAndKeysAreAddedDraggedAndDeletedOnTheTimeline) {
    press(Qt::Key_L);
    click_place({0, 0, 30});
    press(Qt::Key_Escape);
    double_click_at(point_in(find("Lane of Wall"), 0.25));
    ASSERT_EQ(scene().props.at(0).keys.size(), 2);
    drag_places(scene().props[0].place.position, {3, 0, 30});
    EXPECT_NEAR(scene().props[0].keys[0].place.position.x, 0, 0.1F);
    EXPECT_NEAR(scene().props[0].keys[1].place.position.x, 3, 0.1F);
    EXPECT_NEAR(scene().props[0].keys[1].time_s, 15, 0.2F);
    press(Qt::Key_Delete);
    EXPECT_EQ(scene().props.at(0).keys.size(), 1);

    double_click_at(point_in(find("Lane of Cues"), 1.0 / 3));
    EXPECT_NEAR(scene().cues.at(0).time_s, 20, 0.2F);
    drag(point_in(find("Cue: Rain on")), point_in(find("Lane of Cues"), 0.01));
    EXPECT_NEAR(scene().cues[0].time_s, 0.6F, 0.2F);
    settle();
    workspace().simulation().restart();
    workspace().simulation().set_playing(true);
    EXPECT_TRUE(eventually([&] { return view_->scenery().rain > 0; }));
    undo();
    EXPECT_NEAR(scene().cues[0].time_s, 20, 0.2F);
}

TEST_F(SceneTools, ADroppedLevelIsDrawnWalkedOnPickedAndPhotographed) {
    const std::filesystem::path level = scratch_ / "deck.gltf";
    ASSERT_TRUE(write_file_atomically(level, deck_gltf()));
    drop({level});
    ASSERT_EQ(scene().props.size(), 1);
    ASSERT_TRUE(
        eventually([&] { return !view_->figures().empty() && view_->figures()[0].elevation > 0.9F; }));
    EXPECT_EQ(workspace().problems(), std::vector<Diagnostic>());
    click("Place an interest point");
    click_place({4, 2.5F, 4});
    EXPECT_LT(distance(scene().points.at(0).position, {4, 2.5F, 4}), 0.1F);

    QImage picture;
    StillView::beside(view_)->take(studio().snapshot(), camera_looking({4, 5, 4.5F}, {4, 2.5F, 4}),
                                   {320, 180}, [&](const QImage& taken) { picture = taken; });
    ASSERT_TRUE(eventually([&] { return !picture.isNull(); }));
    EXPECT_EQ(picture.size(), QSize(320, 180));
    const QRgb middle = picture.pixel(160, 90);
    EXPECT_GT(qGreen(middle), qRed(middle) + 100) << "the texture shows, and the point's marker does not";

    const std::filesystem::path file = scratch_ / "deck.throng-scene.json";
    QObject* files = window().findChild<QObject*>("fileFlow")->property("files").value<QObject*>();
    QMetaObject::invokeMethod(files, "saveScene",
                              Q_ARG(QUrl, QUrl::fromLocalFile(QString::fromStdString(to_utf8(file)))));
    restart();
    drop({file});
    ASSERT_EQ(scene().points.size(), 1);
    EXPECT_EQ(name_of_item(project(), scene().props.at(0).model), "deck");
}

TEST_F(SceneTools, ATemplateStartsFromItsCameraAndOverlaysDrawOverIt) {
    click("File");
    click("New from a template");
    click("Evacuation");
    ASSERT_TRUE(eventually([&] { return studio().snapshot()->scene != nullptr; }));
    wait_for_frame();
    EXPECT_LT(distance(view_->camera().eye(), scene().cameras.at(0).position), 0.01F);
    EXPECT_NE(find_now("templateOffer"), nullptr);

    for (const char* overlay : {"Navigation mesh", "Density"}) {
        const QImage before = picture_of(view_);
        choose("Choose the overlays", overlay);
        wait_for_frame();
        const QRect middle = before.rect().adjusted(100, 100, -100, -100);
        EXPECT_NE(picture_of(view_).copy(middle), before.copy(middle)) << overlay;
    }
    choose("Scene", "Save this view as a camera");
    EXPECT_EQ(find_now("templateOffer"), nullptr) << "an edit ends the offer";
}

TEST(Crowding, IsTheNumberOfAgentsOnASquareMetreOfTheirOwnStorey) {
    std::vector<Vec3> places;
    for (const float y : {0.0F, 3.0F}) {
        for (int row = -7; row <= 7; ++row) {
            for (int column = -7; column <= 7; ++column) {
                places.push_back({0.5F * static_cast<float>(column), y, 0.5F * static_cast<float>(row)});
            }
        }
    }
    EXPECT_NEAR(crowding_at(places)[15 * 15 / 2], 4, 0.1F);
}

}  // namespace
}  // namespace throng::test
