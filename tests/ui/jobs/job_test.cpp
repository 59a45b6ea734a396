#include "tests/ui/jobs/job_test.h"

#include <QScreen>
#include <QTest>

#include "ui/studio/words.h"
#include "ui/viewport/crowd_view.h"
#include "ui/window/project_files.h"

namespace throng::test {

void JobTest::SetUp() {
    StudioTest::SetUp();
    calm_down();
}

void JobTest::calm_down() {
    window().resize(window().size().boundedTo(window().screen()->size()));
    click("Pause the crowd");
    if (qEnvironmentVariableIsEmpty("THRONG_SCREENSHOTS")) {
        crowd_view().setProperty("quality", SceneView::Low);
    }
}

void JobTest::start_on_the_plaza() {
    window().findChild<ProjectFiles*>()->startFrom(0);
    settle();
}

void JobTest::reopen(const std::filesystem::path& path) {
    restart();
    calm_down();
    drop({path});
}

CrowdView& JobTest::crowd_view() {
    return *window().findChild<CrowdView*>();
}

QPoint JobTest::on_screen(Vec3 place) {
    settle();
    EXPECT_TRUE(eventually([&] { return crowd_view().up_to_date(); }));
    const Pixel pixel = crowd_view().projection().pixel_of(place);
    return crowd_view().mapToScene({pixel.x, pixel.y}).toPoint();
}

const Snapshot& JobTest::snapshot() {
    settle();
    // The simulation takes commands in order, and publishes after each batch of them. The first batch to end
    // may have begun before now.
    for (int batch = 0; batch < 2; ++batch) {
        const std::shared_ptr<const Snapshot> before = workspace().simulation().latest();
        workspace().simulation().set_playing(false);
        EXPECT_TRUE(eventually([&] { return workspace().simulation().latest() != before; }));
    }
    studio().poll();
    return *studio().snapshot();
}

void JobTest::run_until(float seconds) {
    const std::int64_t last = std::lround(seconds * kTickHz);
    for (std::int64_t tick = snapshot().tick; tick < last; ++tick) {
        workspace().simulation().step();
    }
    EXPECT_TRUE(eventually([&] { return studio().snapshot()->tick >= last; }));
}

void JobTest::pick_file(const std::filesystem::path& path) {
    fill("Name or path", path_text(path));
    settle();
}

void JobTest::pick_folder(const std::filesystem::path& path) {
    pick_file(path);
    show_step("folder");
    click("Choose this folder");
    settle();
}

void JobTest::show_step(const QString& name) {
    constexpr int kReadOutsFollowMs = 600;
    if (const QString folder = qEnvironmentVariable("THRONG_SCREENSHOTS"); !folder.isEmpty()) {
        settle();
        QTest::qWait(kReadOutsFollowMs);
        const QString job = testing::UnitTest::GetInstance()->current_test_info()->test_suite_name();
        EXPECT_TRUE(
            window().grabWindow().save(QString("%1/%2-%3-%4.png").arg(folder, job).arg(++steps_).arg(name)));
    }
}

}  // namespace throng::test
