#include "engine/core/random.h"
#include "engine/document/library.h"
#include "tests/ui/studio_test.h"
#include "ui/clip/marks.h"
#include "ui/viewport/preview_scene.h"

namespace throng::test {
namespace {

class ClipEditor : public StudioTest {
protected:
    static constexpr const char* kClip = "Walk stop";

    void SetUp() override {
        StudioTest::SetUp();
        select(kClip);
        click("Show the crowd beside the editor");
        find("Foot slide");
        click("Pause the clip");
    }

    const ClipCorrections& corrections() { return clip(kClip).corrections; }
    Take take() { return take_of(project(), clip(kClip)); }
    const PreviewActor& actor() {
        return find("Preview")->property("scene").value<PreviewScene*>()->actors().at(0);
    }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    /// Where a time falls on a track, with the whole clip in view.
    QPoint at_time(const QString& track, float time_s) {
        constexpr qreal kMargin = 10;
        const QQuickItem* item = find(track + " track");
        return point_in(item, (kMargin + (item->width() - 2 * kMargin) * time_s / take().clip.duration_s()) /
                                  item->width());
    }
    QPoint shift(float seconds) { return at_time("Seconds", seconds) - at_time("Seconds", 0); }
    float frame_s() { return 1 / take().clip.fps; }
};

TEST_F(ClipEditor, FootMarkersAreDraggedAddedDeletedAndReset) {
    const std::vector<Interval> measured = take().measures.contacts[kLeftFoot];
    ASSERT_GE(measured.size(), 2U);
    const auto left = [&] { return corrections().contacts.value_or(take().measures.contacts)[kLeftFoot]; };

    const QPoint lift_off = point_in(find("Left foot marker 1"), 1) - QPoint(2, 0);
    drag(lift_off, lift_off + shift(0.15F));
    EXPECT_NEAR(left()[0].end_s, measured[0].end_s + 0.15F, frame_s());
    EXPECT_EQ(left()[0].start_s, measured[0].start_s);
    undo();
    EXPECT_FALSE(corrections().contacts) << "A drag is one step.";

    click("Left foot marker 1");
    EXPECT_FALSE(workspace().modified()) << "A click only picks.";
    press(Qt::Key_Delete);
    EXPECT_EQ(left(), std::vector(measured.begin() + 1, measured.end()));
    double_click_at(at_time("Left foot", 0.1F));
    ASSERT_EQ(left().size(), measured.size());
    EXPECT_NEAR(left()[0].start_s, 0.1F, frame_s());

    // Under a mirror, the take's left stances are seen, and edited, as the right ones.
    click("Mirror");
    click("Right foot marker 1");
    fill("Marker start", "0.2");
    EXPECT_NEAR(left()[0].start_s, 0.2F, 1e-3F);
    click("Mirror");
    EXPECT_FALSE(corrections().mirror);

    choose("Clip", "Reset the foot markers");
    EXPECT_EQ(corrections(), ClipCorrections{});
}

TEST_F(ClipEditor, CorrectionsReachThePreviewAndSurviveReopening) {
    const QPoint handle = point_in(find("Trim start"));
    drag(handle, handle + shift(0.5F));
    EXPECT_NEAR(corrections().trim.value_or(Interval{}).start_s, 0.5F, frame_s());
    EXPECT_TRUE(eventually([&] { return std::abs(actor().motion->source_start_s - 0.5F) <= frame_s(); }));

    click_at(at_time("Seconds", 1));
    press(Qt::Key_Right);
    EXPECT_NEAR(actor().motion->source_time_s(actor().frame), 1 + frame_s(), 1e-3F);

    double_click_at(at_time("Tags", 0.6F));
    type("tired");
    press(Qt::Key_Return);
    const QPoint tag = point_in(find("Tags marker 1"));
    drag(tag, tag + shift(0.2F));
    ASSERT_EQ(corrections().tags.size(), 1U);
    EXPECT_EQ(corrections().tags[0].name, "tired");
    EXPECT_NEAR(corrections().tags[0].time.value_or(Interval{}).start_s, 0.8F, frame_s());

    click_at(at_time("Seconds", 1));
    click("Excluded: add at the playhead");
    click("Events: add at the playhead");
    type("halt");
    press(Qt::Key_Return);
    EXPECT_EQ(corrections().events, (std::vector<Event>{{"halt", 1}}));
    EXPECT_EQ(corrections().exclusions, (std::vector<Interval>{{1, 1.5F}}));
    press(Qt::Key_Escape);

    click("Speed curve");
    const float level_m_s = corrections().speed_curve.at(0).speed_m_s;
    const QPoint key = point_in(find("Speed marker 1"));
    drag(key, key - QPoint(0, 8));
    EXPECT_GT(corrections().speed_curve.at(0).speed_m_s, level_m_s);

    click("Lock the feet");
    click("Straighten");
    click("Loop");
    EXPECT_TRUE(eventually([&] { return actor().motion->loops && !actor().motion->locks_feet; }));

    const ClipCorrections edited = corrections();
    press(Qt::Key_S, Qt::ControlModifier);
    restart();
    EXPECT_EQ(corrections(), edited);
}

TEST_F(ClipEditor, AClipIsSplitAtThePlayheadOrIntoItsSegments) {
    const std::size_t count = project().clips.size();
    click_at(at_time("Seconds", 1));
    click("Split at the playhead");
    EXPECT_EQ(project().clips.size(), count + 1);
    EXPECT_EQ(corrections().trim, (Interval{0, 1}));
    undo();

    const std::size_t segments = take().measures.segments.size();
    ASSERT_GT(segments, 1U);
    click("Split into segments");
    EXPECT_EQ(project().clips.size(), count + segments - 1);
    undo();
    EXPECT_FALSE(workspace().modified());
}

void expect_sound(const std::vector<Mark>& marks, MarkKind kind, float duration_s) {
    float free_from_s = 0;
    for (const Mark& mark : marks) {
        EXPECT_GE(mark.time.start_s, free_from_s);
        EXPECT_LE(mark.time.end_s, duration_s);
        EXPECT_EQ(mark.time.duration_s() > 0, kind != MarkKind::event && kind != MarkKind::speed_key);
        free_from_s = kind == MarkKind::stance || kind == MarkKind::speed_key ? mark.time.end_s + 1e-4F : 0;
    }
}

TEST(Marks, AnyEditsLeaveThemInsideTheClipAndInOrder) {
    const Project project = new_project();
    const Take take = take_of(project, project.clips.at(3));
    Random random(1);
    ClipCorrections corrections;
    for (int step = 0; step < 5000 && !HasFailure(); ++step) {
        const auto kind = static_cast<MarkKind>(random.below(6));
        const bool point = kind == MarkKind::event || kind == MarkKind::speed_key;
        const float time_s = random.uniform(-0.2F, take.clip.duration_s() + 0.2F);
        const auto count = static_cast<int>(list_marks(corrections, take, kind, 0).size());
        const int action = count == 0 ? 0 : random.below(4);
        if (action == 0 && kind != MarkKind::trim) {
            add_mark(corrections, take, kind, 0, {{time_s, time_s + (point ? 0 : 0.3F)}, "name"});
        } else if (action == 1) {
            remove_mark(corrections, take, {kind, 0, random.below(count)});
        } else {
            move_mark(corrections, take, {kind, 0, random.below(count)},
                      point ? Grip::whole : static_cast<Grip>(random.below(3)), time_s);
        }
        expect_sound(list_marks(corrections, take, kind, 0), kind, take.clip.duration_s());
    }
}

}  // namespace
}  // namespace throng::test
