// From the worst clip to a better crowd, and back.
#include "tests/ui/jobs/job_test.h"
#include "ui/blend_plot/heat_map.h"
#include "ui/library/library.h"
#include "ui/viewport/crowd_view.h"

namespace throng::test {
namespace {

class Animator : public JobTest {
protected:
    const ClipEntry& open_clip() { return *find_by_id(project().clips, studio().selected()); }

    HeatMap& measured_heat() {
        auto* heat = find("clipHeat")->property("heat").value<HeatMap*>();
        EXPECT_TRUE(eventually([&] { return heat->plot()->ready() && !heat->property("busy").toBool(); }));
        return *heat;
    }

    void find_the_clip_that_slides_most() {
        choose("Order of the clips", "By foot slide");
        const auto slide_of = [&](const ClipEntry& entry) {
            const Take take = take_of(project(), entry);
            return take.source.built_in() ? 0 : take.measures.slide_m_s;
        };
        const ClipEntry worst = *std::max_element(
            project().clips.begin(), project().clips.end(),
            [&](const ClipEntry& a, const ClipEntry& b) { return slide_of(a) < slide_of(b); });
        click(QString::fromStdString(worst.name));
        constexpr int kFirstClipRow = 3;  // After the mannequin and two headings.
        ASSERT_EQ(window().findChild<Library*>()->property("currentRow").toInt(), kFirstClipRow);
        click("Pause the clip");
        show_step("worst-clip");
    }

    void move_a_foot_marker_under_the_heat_map() {
        click("Heat map");
        if (measured_heat().plot()->clip_sample() < 0) {
            click("Add the clip to the blend space");
            ASSERT_TRUE(eventually([&] { return measured_heat().plot()->clip_sample() >= 0; }));
        }
        const QVariant before = measured_heat().property("image");
        show_step("heat-map");
        const QPoint marker = point_in(find("Left foot marker 2"));
        drag(marker, marker + QPoint(20, 0));
        EXPECT_TRUE(open_clip().corrections.contacts);
        EXPECT_TRUE(eventually([&] { return measured_heat().property("image") != before; }));
        show_step("marker-moved");
        click("Close the editor");
    }

    void fill_a_gap_by_mirroring() {
        choose("Graph", "Show the blend space");
        click("Pause the preview");
        click("Mirror automatically");
        auto* plot = find("blendPlot")->property("plot").value<BlendPlotModel*>();
        const auto mirrored = [&] {
            const std::vector<BlendSample>& samples = plot->space()->samples();
            return std::count_if(samples.begin(), samples.end(),
                                 [](const BlendSample& sample) { return sample.key.mirrored; });
        };
        const QString gap = "No left turn on the spot";
        find("Fill: " + gap);
        EXPECT_EQ(mirrored(), 0);
        show_step("gap");
        click("Fill: " + gap);
        EXPECT_TRUE(eventually([&] { return find_now(gap) == nullptr; }));
        EXPECT_EQ(mirrored(), 1);
        show_step("gap-filled");
        click("Close the graph editor");
    }

    /// The agent is selected only after the event.
    Jump rewind_to_the_roughest_transition() {
        click("Restart the crowd");
        run_until(12);
        click_at(on_screen(at_height(snapshot().agents[0].placement.position, 1)));
        EXPECT_GE(studio().selected_agent(), 0);
        const std::vector<Jump> jumps = snapshot().jumps;
        const Jump roughest =
            jumps.at(std::max_element(jumps.begin(), jumps.end(),
                                      [](const Jump& a, const Jump& b) { return a.gap_m < b.gap_m; }) -
                     jumps.begin());
        click("Rewind to the roughest");
        EXPECT_EQ(snapshot().tick, roughest.tick);
        EXPECT_TRUE(crowd_view().following());
        const Candidate chosen = snapshot().report.value().candidates.at(0);
        EXPECT_EQ(chosen.clip, roughest.to.clip);
        EXPECT_EQ(chosen.costs, roughest.to.costs);
        EXPECT_TRUE(eventually([&] {
            return text_of("jumpReason").contains(roughest.forced ? "run out" : "less than playing on");
        }));
        show_step("why");
        return roughest;
    }
};

TEST_F(Animator, MendsAMarkerAGapAndABadTransitionAndUndoesItAll) {
    THRONG_NEEDS_REAL_DATA();
    drop({accad()});
    const Project before = project();

    ASSERT_NO_FATAL_FAILURE(find_the_clip_that_slides_most());
    ASSERT_NO_FATAL_FAILURE(move_a_foot_marker_under_the_heat_map());
    fill_a_gap_by_mirroring();

    const Jump bad = rewind_to_the_roughest_transition();
    click("Exclude this stretch");
    const Interval excluded = find_by_id(project().clips, bad.to.clip)->corrections.exclusions.at(0);
    EXPECT_TRUE(excluded.contains(bad.to.time_s));
    EXPECT_LT(snapshot().tick, bad.tick);
    show_step("excluded");
    run_until(static_cast<float>(bad.tick) / kTickHz + 5);
    for (const Jump& jump : snapshot().jumps) {
        EXPECT_FALSE(jump.tick >= bad.tick && jump.to.clip == bad.to.clip &&
                     excluded.contains(jump.to.time_s));
    }

    while (workspace().undo_label() != "Import") {
        const std::uint64_t revision = workspace().revision();
        undo();
        ASSERT_NE(workspace().revision(), revision);
    }
    EXPECT_EQ(project(), before);
    show_step("undone");
}

}  // namespace
}  // namespace throng::test
