// From a project whose source files are gone to folders for the web and for Godot.
#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include "engine/core/files.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/document/styles/style_edits.h"
#include "engine/document/templates/templates.h"
#include "engine/runtime/bundle_file.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"
#include "tests/ui/jobs/job_test.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

namespace fs = std::filesystem;

class Producer : public JobTest {
protected:
    /// The designer's project. Its clips have since moved to "archive", and its character is lost.
    void hand_over(const fs::path& path) {
        fs::create_directories(scratch_ / "desk");
        fs::copy(accad(), scratch_ / "desk/accad");
        fs::copy(knight(), scratch_ / "desk");
        Project made = new_project();
        ASSERT_TRUE(apply_template(made, "plaza"));
        for (const Source& source : load_sources(std::array{scratch_ / "desk"}, made, ThreadPool()).sources) {
            add_source(made, source);
        }
        made.crowd.agents = 300;
        share_crowd_style(made.crowd.manner, "sad", 0.33F);
        ASSERT_TRUE(save_project(made, path));
        fs::remove(scratch_ / "desk/Knight.glb");
        fs::rename(scratch_ / "desk", scratch_ / "archive");
    }

    void export_by_mouse(const QString& target, const QString& folder) {
        click(target);
        fill("Folder to export to", folder);
        click("startExport");
        EXPECT_TRUE(eventually([&] { return fs::exists(scratch_ / folder.toStdString() / "README.md"); }));
        EXPECT_TRUE(eventually([&] { return text_of("exportOutcome").startsWith("Exported"); }));
        show_step("exported");
    }

    /// Runs `throng` in the scratch folder with no display, and gives what it prints.
    QString command(const QStringList& arguments, int status = 0) {
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            bare.remove(variable);
        }
        QProcess process;
        process.setProcessEnvironment(bare);
        process.setWorkingDirectory(path_text(scratch_.path()));
        process.start(QCoreApplication::applicationDirPath() + "/throng", arguments);
        EXPECT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitCode(), status) << process.readAllStandardError().toStdString();
        return process.readAllStandardOutput();
    }

    bool same_file(const fs::path& a, const fs::path& b) const {
        return read_file(scratch_ / a, 1 << 28).value_or("the first") ==
               read_file(scratch_ / b, 1 << 28).value_or("the second");
    }
};

TEST_F(Producer, MendsAProjectWhoseFilesAreGoneAndExportsItByMouseAndByCommand) {
    THRONG_NEEDS_REAL_DATA();
    if (!QFileInfo::exists(QCoreApplication::applicationDirPath() + "/web/throng.wasm")) {
        GTEST_SKIP() << "Configure with THRONG_WEB for the web export.";
    }
    ASSERT_NO_FATAL_FAILURE(hand_over(scratch_ / "plaza.throng"));
    fs::copy(scratch_ / "plaza.throng", scratch_ / "batch.throng");

    drop({scratch_ / "plaza.throng"});
    EXPECT_EQ(snapshot().scene->present, 300) << "it runs without its files";
    show_step("opened");
    click("Accept");
    click("Find their folder…");
    pick_folder(scratch_ / "archive");
    find("Keep the copy");
    show_step("one-left");
    click("Keep the copy");
    settle();
    EXPECT_TRUE(workspace().problems().empty());
    press(Qt::Key_S, Qt::ControlModifier);
    reopen(scratch_ / "plaza.throng");
    EXPECT_TRUE(workspace().problems().empty());

    click("Export");
    export_by_mouse("Web", "web");
    export_by_mouse("Godot 3", "godot");

    EXPECT_EQ(command({"check", "batch.throng"}).count("is no longer at"), 31);
    EXPECT_EQ(command({"relink", "batch.throng", "archive"}, 1).count("relinked: "), 30);
    EXPECT_EQ(command({"relink", "batch.throng", "--keep-copies"}).count("kept: "), 1);
    EXPECT_EQ(command({"check", "batch.throng"}).count("is no longer at"), 0);
    command({"export", "batch.throng", "--to", "web", "--out", "batch-web"});
    command({"export", "batch.throng", "--to", "godot3", "--out", "batch-godot"});
    EXPECT_TRUE(
        same_file(std::string("web/plaza") + kBundleEnding, std::string("batch-web/batch") + kBundleEnding));
    EXPECT_TRUE(same_file("godot/characters/Knight.glb", "batch-godot/characters/Knight.glb"));
}

}  // namespace
}  // namespace throng::test
