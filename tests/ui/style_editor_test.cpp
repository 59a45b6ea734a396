#include <QDropEvent>
#include <QMimeData>

#include "engine/animation/style/built_in_styles.h"
#include "engine/document/project_file.h"
#include "engine/document/styles/style_edits.h"
#include "engine/document/styles/style_file.h"
#include "tests/ui/studio_test.h"
#include "ui/studio/words.h"
#include "ui/viewport/preview_view.h"

namespace throng::test {
namespace {

class StyleEditor : public StudioTest {
protected:
    const Manner& manner() { return project().crowd.manner; }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    void drop_on(const QString& place, const std::filesystem::path& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path_text(path))});
        const QPoint point = point_in(find(place));
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release}) {
            QCoreApplication::sendEvent(&window(), event);
        }
    }

    /// How much higher the left hand is after the style than before it, in the preview.
    float hand_raised_m() {
        const std::vector<PreviewActor>& actors =
            qobject_cast<PreviewView*>(find_now("stylePreview"))->scene()->actors();
        const auto height = [&](const PreviewActor& actor) {
            const Rig& rig = actor.character.rig;
            return model_pose(rig.skeleton, actor.motion->poses.frame(20))[(*rig.humanoid)[Role::left_hand]]
                .position.y;
        };
        return actors.size() == 2 ? height(actors[1]) - height(actors[0]) : 0;
    }
};

TEST_F(StyleEditor, AClipAndAFileMakeAStyleThatIsPreviewedEditedAndSaved) {
    click("Library of styles");
    click("newStyle");
    fill("Search names and tags", "Walk brisk");
    drag(point_in(find("Walk brisk")), point_in(find("Neutral clip")));
    drop_on("Styled clip", scratch_ / "missing.bvh");
    EXPECT_TRUE(eventually(
        [&] { return find("styleMakerNews")->property("text").toString().contains("missing.bvh"); }));
    drop_on("Styled clip", write_bvh("Jog", "hurry.bvh"));
    find("stylePreview");
    ASSERT_NE(own_style(project(), "hurry"), nullptr);
    EXPECT_EQ(project().sources.size(), 1);
    EXPECT_TRUE(eventually([&] { return hand_raised_m() > 0.08F; }));

    click("Left forearm");
    click("Left upper arm");
    EXPECT_TRUE(eventually([&] { return hand_raised_m() < 0.04F; }));
    const QImage plot = picture_of(find("noisePlot"));
    drag(point_in(find("Gain of octave 1"), 0.27), point_in(find("Gain of octave 1"), 1));
    EXPECT_EQ(style_named(project(), "hurry")->gains[0], kMostOctaveGain);
    EXPECT_NE(picture_of(find("noisePlot")), plot);
    undo();
    EXPECT_EQ(style_named(project(), "hurry")->gains[0], 1);

    fill("Name of the style", "rush");
    click("On the crowd");
    press(Qt::Key_S, Qt::ControlModifier);
    const Project saved = open_project(project_path()).value();
    EXPECT_EQ(saved.crowd.manner.styles, (std::vector<StyleWeight>{{"rush", 1}}));
    EXPECT_EQ(style_named(saved, "rush")->mask[index_of(Role::left_lower_arm)], 0);
}

TEST_F(StyleEditor, ABuiltInStyleIsEditedSharedAsAFileAndReset) {
    click("Library of styles");
    click("drunk");
    fill("Weight", "1.5");
    ASSERT_EQ(project().styles.size(), 1);
    QMetaObject::invokeMethod(window().findChild<QObject*>("styleFlow"), "saveAs",
                              Q_ARG(QUrl, QUrl::fromLocalFile(path_text(scratch_ / "tipsy"))));
    click("removeStyle");
    EXPECT_EQ(style_named(project(), "drunk"), built_in_style("drunk"));

    drop({scratch_ / "tipsy.throng-style.json"});
    ASSERT_NE(own_style(project(), "drunk 2"), nullptr);
    EXPECT_EQ(style_named(project(), "drunk 2")->settings.weight, 1.5F);
    undo();
    EXPECT_TRUE(project().styles.empty());
    settle();
    EXPECT_EQ(find_now("styleEditor"), nullptr);
}

TEST_F(StyleEditor, TheCrowdsInspectorSetsVariationEmotionAndMoods) {
    drag(point_in(find("variation"), 0.02, 0.8), point_in(find("variation"), 1, 0.8));
    EXPECT_EQ(manner().variation, 1);
    EXPECT_TRUE(eventually(
        [&] { return studio().snapshot()->agents[0].scale != studio().snapshot()->agents[1].scale; }));

    drag(point_in(find("Emotion wheel")), point_in(find("Emotion wheel"), 0.1, 0.8));
    EXPECT_NEAR(manner().emotion[0], -0.8F, 0.03F);
    EXPECT_NEAR(manner().emotion[1], -0.6F, 0.03F);
    undo();
    EXPECT_EQ(manner(), (Manner{.variation = 1}));

    choose("Put a style on the crowd", "tired");
    EXPECT_TRUE(eventually([&] { return manner().styles == std::vector<StyleWeight>{{"tired", 1}}; }));
    click("Add a mood property");
    click("Drunk");
    EXPECT_TRUE(eventually([&] { return mood_property(project().graph, "drunk") != nullptr; }));
}

}  // namespace
}  // namespace throng::test
