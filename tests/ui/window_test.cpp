#include <QImage>
#include <QQuickWindow>

#include <fstream>

#include "engine/compute/devices.h"
#include "engine/document/locomotion.h"
#include "engine/document/project_file.h"
#include "tests/ui/studio_test.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

/// The crowd starts paused, which spares a software renderer.
class Window : public StudioTest {
protected:
    void SetUp() override {
        StudioTest::SetUp();
        click("Pause the crowd");
    }
};

int differing_pixels(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 16 ? 1 : 0;
        }
    }
    return count;
}

bool crowd_plays(const Snapshot& snapshot, Id clip) {
    const auto& entries = snapshot.bundle->cast.repertoires.at(0).motions->entries;
    return std::any_of(entries.begin(), entries.end(),
                       [&](const MotionEntry& entry) { return entry.clip == clip; });
}

TEST_F(Window, ADroppedFolderGivesACrowdThatIsDrawnAndMoves) {
    for (const std::string name : {"Idle", "Walk", "Walk curve left", "Walk start"}) {
        write_bvh(name, "clips/My " + name + ".bvh");
    }
    drop({scratch_ / "clips"});
    ASSERT_TRUE(eventually([&] { return crowd_plays(*studio().snapshot(), clip("My Walk").id); }));
    EXPECT_FALSE(crowd_plays(*studio().snapshot(), clip("Walk").id));
    const DeviceKind device = list_opencl_devices().empty() ? DeviceKind::native : DeviceKind::opencl;
    EXPECT_TRUE(eventually([&] { return studio().snapshot()->device == device; }));
    EXPECT_NE(find("My Walk"), nullptr);
    EXPECT_EQ(find_now("Jog"), nullptr) << "Unused built-in clips are folded away.";

    // With the crowd paused and the camera still, only the agents can change the picture.
    const QQuickItem* view = find("crowdViewport");
    const auto still_picture = [&] {
        QImage picture;
        EXPECT_TRUE(eventually([&] {
            const QImage before = std::exchange(picture, picture_of(view));
            return before == picture;
        }));
        return picture;
    };
    const QImage first = still_picture();
    const std::shared_ptr<const Snapshot> start = studio().snapshot();
    click("Play the crowd");
    ASSERT_TRUE(eventually([&] {
        return length(studio().snapshot()->agents[0].placement.position -
                      start->agents[0].placement.position) > 1;
    }));
    click("Pause the crowd");
    EXPECT_GT(differing_pixels(first, still_picture()), 300);

    const std::int64_t tick = studio().snapshot()->tick;
    click("Step the crowd one tick");
    EXPECT_TRUE(eventually([&] { return studio().snapshot()->tick == tick + 1; }));

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return crowd_plays(*studio().snapshot(), clip("Walk").id); }));
}

TEST_F(Window, APoseDeviceDrawsTheSamePictureAsTheProcessor) {
    const QQuickItem* view = find("crowdViewport");
    const auto picture_on = [&](const QString& device, DeviceKind kind) {
        choose("Crowd", "Pose device");
        click(device);
        EXPECT_TRUE(eventually([&] { return studio().snapshot()->pose_device == kind; }));
        click("Restart the crowd");
        EXPECT_TRUE(eventually([&] { return studio().snapshot()->tick == 1; }));
        click("Step the crowd one tick");
        EXPECT_TRUE(eventually([&] { return studio().snapshot()->tick == 2; }));
        EXPECT_EQ(studio().snapshot()->skin.empty(), kind == DeviceKind::native);
        QImage picture;
        EXPECT_TRUE(eventually([&] {
            const QImage before = std::exchange(picture, picture_of(view));
            return before == picture;
        }));
        return picture;
    };
    const QImage native = picture_on("Native", DeviceKind::native);
    const QImage drawn =
        picture_on("OpenCL: " + to_text(list_opencl_devices().at(0).name), DeviceKind::opencl);
    EXPECT_LT(differing_pixels(native, drawn), 10);
}

TEST_F(Window, RealCaptureIsTakenUpByTheCrowd) {
    THRONG_NEEDS_REAL_DATA();
    const std::size_t built_in = project().clips.size();
    drop({*real_data_folder() / "locomotion" / "accad"});
    ASSERT_EQ(project().clips.size(), built_in + 30);
    studio().select_agent(0);
    click("Play the crowd");
    EXPECT_TRUE(eventually([&] {
        const auto& report = studio().snapshot()->report;
        return report && !report->candidates.empty() &&
               !take_of(project(), *find_by_id(project().clips, report->candidates[0].clip))
                    .source.built_in();
    }));
    EXPECT_NE(find("Foot position"), nullptr) << "The inspector lists the cost by term.";
}

TEST_F(Window, SettingsAreUndoneSavedAndReopened) {
    fill("Agents", "9");
    choose("Scenario", "Circle");
    EXPECT_EQ(project().crowd, (CrowdSettings{Scenario::circle, 9}));
    EXPECT_TRUE(eventually([&] { return find_now("9 agents") != nullptr; }));
    EXPECT_EQ(window().title().toStdString(), "test • – Throng");

    const auto& properties = built_in_nodes().find(project().matching.nodes.at(0).type)->properties;
    const auto number = std::find_if(properties.begin(), properties.end(), [](const PropertyType& property) {
        return !property.advanced && std::holds_alternative<float>(property.initial);
    });
    click("Variation and mood");  // Folded, it leaves the whole slider in view.
    const QQuickItem* slider = find(to_text(number->label))->parentItem()->parentItem()->parentItem();
    drag(point_in(slider, 0.5, 0.8), point_in(slider, 0.9, 0.8));
    EXPECT_GT(std::get<float>(project().matching.nodes[0].properties.at(number->key)),
              mix(number->low, number->high, 0.85F));
    const Project edited = project();

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(project().matching.nodes[0].properties.empty()) << "A drag is one step.";
    choose("Edit", "Undo: Change scenario");
    EXPECT_EQ(project().crowd.scenario, Scenario::wander);
    press(Qt::Key_Y, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    choose("File", "Save");
    EXPECT_EQ(window().title().toStdString(), "test – Throng");

    fill("Agents", "nonsense");
    EXPECT_FALSE(workspace().modified());

    const qreal library_width = find("Library")->width();
    const QPoint gap = point_in(find("Library"), 1, 0.5) + QPoint(2, 0);
    drag(gap, gap + QPoint(40, 0));
    click("Show the inspector");
    restart();
    EXPECT_EQ(project().crowd, edited.crowd);
    EXPECT_EQ(project().matching, edited.matching);
    EXPECT_NEAR(find("Library")->width(), library_width + 40, 2);
    EXPECT_EQ(find_now("Inspector"), nullptr);
}

TEST_F(Window, UnsavedWorkIsNeverLostWithoutAQuestion) {
    fill("Agents", "3");
    press(Qt::Key_N, Qt::ControlModifier);
    click("Cancel");
    EXPECT_EQ(project().crowd.agents, 3);

    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(workspace().path(), project_path()) << "A cancelled action does not come back after a save.";

    fill("Agents", "4");
    drop({project_path()});
    click("Don't save");
    EXPECT_EQ(project().crowd.agents, 3);

    fill("Agents", "5");
    std::ofstream(scratch_ / "broken.throng") << "not a project";
    drop({scratch_ / "broken.throng"});
    click("Don't save");
    EXPECT_NE(find("The project could not be opened"), nullptr);
    click("OK");
    EXPECT_EQ(project().crowd.agents, 5);

    window().close();
    EXPECT_TRUE(window().isVisible());
    click("Save");
    EXPECT_TRUE(eventually([&] { return !window().isVisible(); }));
    EXPECT_EQ(open_project(project_path()).value().crowd.agents, 5);
}

TEST_F(Window, SaveAsAddsTheEndingAndAsksBeforeOverwriting) {
    const auto save_as = [&](const QString& name) {
        choose("File", "Save as…");
        click("Name or path");
        press(Qt::Key_A, Qt::ControlModifier);
        type(name);
        click("Save");
        settle();
    };
    save_as("take #2");
    EXPECT_EQ(workspace().path(), scratch_ / "take #2.throng");

    fill("Agents", "2");
    save_as(path_text(project_path()));
    EXPECT_EQ(open_project(project_path()).value().crowd.agents, kAgents);
    click("Replace");
    EXPECT_EQ(open_project(project_path()).value().crowd.agents, 2);

    choose("File", "Open recent");
    click(path_text(scratch_ / "take #2.throng"));
    EXPECT_TRUE(eventually([&] { return project().crowd.agents == kAgents; }));
}

TEST_F(Window, ProblemsAreFixedOrDismissed) {
    const std::filesystem::path file = write_bvh("Walk", "take.bvh");
    std::ofstream(scratch_ / "bad.bvh") << "HIERARCHY\nROOT";
    drop({scratch_ / "bad.bvh", file});
    const std::size_t problems = workspace().problems().size();
    click("Dismiss errors");
    EXPECT_EQ(workspace().problems().size(), problems - 1);

    select("take");
    fill("Add a tag", "kept");
    press(Qt::Key_Escape);
    press(Qt::Key_S, Qt::ControlModifier);
    write_bvh("Jog", "take.bvh");
    restart();
    const float walking_m_s = take_of(project(), clip("take")).measures.travel.speed_m_s;
    click("Re-import");
    settle();
    EXPECT_GT(take_of(project(), clip("take")).measures.travel.speed_m_s, walking_m_s + 0.5F);
    EXPECT_EQ(clip("take").corrections.tags, std::vector<TagRange>{{"kept"}});
    EXPECT_EQ(find_now("Re-import"), nullptr);
}

TEST_F(Window, TheLibraryEditsManyClipsAtOnce) {
    const std::size_t count = project().clips.size();
    fill("Search names and tags", "walk st");
    click("Walk start");
    click("Walk stop", Qt::ControlModifier);
    const std::vector<Id> ids = studio().selection();
    ASSERT_EQ(ids.size(), 2U);

    fill("Add a tag", "sleepy");
    fill("Search names and tags", "sleepy");
    fill("Find in names", "Walk");
    fill("Replace in names with", "Amble");
    EXPECT_EQ(clip("Amble start").id, ids[0]);
    EXPECT_NE(find("Amble stop"), nullptr) << "The search finds tags.";

    choose("Use in locomotion", "Never");
    EXPECT_FALSE(locomotion_uses(project())[ids[1]].used);
    click("Delete");
    EXPECT_EQ(project().clips.size(), count - 2);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project().clips.size(), count);

    const auto above = [&](const QString& a, const QString& b) {
        return point_in(find(a)).y() < point_in(find(b)).y();
    };
    fill("Search names and tags", "slow");
    EXPECT_TRUE(above("Jog slow", "Walk slow"));
    choose("Order of the clips", "By speed");
    EXPECT_TRUE(above("Walk slow", "Jog slow"));
}

TEST_F(Window, NamesStayText) {
    const QString name = "<b>x</b> & <img src=y>";
    select("Run");
    fill("Clip name", name);
    fill("Add a tag", name);
    fill("Search names and tags", "<b>");
    ASSERT_NE(find(name), nullptr);

    int showing = 0;
    const std::function<void(const QQuickItem*)> check = [&](const QQuickItem* item) {
        if (item->inherits("QQuickText") && item->property("text").toString().contains(name)) {
            EXPECT_EQ(item->property("textFormat").toInt(), Qt::PlainText);
            ++showing;
        }
        for (const QQuickItem* child : item->childItems()) {
            check(child);
        }
    };
    check(window().contentItem());
    EXPECT_GE(showing, 3) << "The library, the editor's title and the tag.";
}

}  // namespace
}  // namespace throng::test
