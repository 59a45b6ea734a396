// The window's part in losing nothing.
#include <QDirIterator>
#include <QProcess>
#include <QQuickWindow>

#include "engine/core/files.h"
#include "engine/document/file/zip_archive.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "tests/support/hardship.h"
#include "tests/ui/studio_test.h"
#include "ui/saving/recovery.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

class Safekeeping : public StudioTest {
protected:
    void SetUp() override {
        StudioTest::SetUp();
        click("Pause the crowd");
    }

    static int copies() {
        int count = 0;
        for (QDirIterator copy(Recovery::folder(), {"*.throng"}, QDir::Files, QDirIterator::Subdirectories);
             copy.hasNext(); copy.next()) {
            ++count;
        }
        return count;
    }
    static std::string bytes_of(const std::filesystem::path& file) {
        return read_file(file, 1 << 28).value();
    }
    int saved_agents() const { return open_project(project_path()).value().crowd.agents; }
    void save() { press(Qt::Key_S, Qt::ControlModifier); }
    void name_the_file(const std::filesystem::path& file) {
        fill("Name or path", path_text(file));
        settle();
    }
    void change_from_outside(int agents) {
        Project theirs = new_project();
        theirs.crowd.agents = agents;
        ASSERT_TRUE(save_project(theirs, project_path()));
    }
};

TEST_F(Safekeeping, TheWorkOfAKilledStudioComesBack) {
    // An import makes it an untitled project with unsaved work.
    QProcessEnvironment unseen = QProcessEnvironment::systemEnvironment();
    unseen.insert("QT_QPA_PLATFORM", "offscreen");
    unseen.insert("QT_QUICK_BACKEND", "software");
    QProcess other;
    other.setProcessEnvironment(unseen);
    other.start(QCoreApplication::applicationDirPath() + "/throng-studio",
                {path_text(write_bvh("Walk", "mine.bvh"))});
    ASSERT_TRUE(eventually([] { return copies() == 1; })) << other.readAllStandardError().toStdString();
    choose("File", "Recover unsaved work…");
    find("There is nothing to recover");  // Its studio still runs.
    click("OK");

    other.kill();
    ASSERT_TRUE(other.waitForFinished(-1));
    QMetaObject::invokeMethod(&window(), "welcome");
    click("Not now");
    choose("File", "Recover unsaved work…");
    click("Recover Untitled");
    settle();
    EXPECT_NO_THROW(clip("mine"));
    EXPECT_EQ(window().title().toStdString(), "Untitled • – Throng");
    EXPECT_EQ(copies(), 1) << "It is kept until it is saved.";
    save();
    name_the_file(scratch_ / "back.throng");
    EXPECT_TRUE(eventually([] { return copies() == 0; }));
}

TEST_F(Safekeeping, RecoveredWorkKnowsItsFileAndLeavingOnPurposeKeepsNoCopy) {
    fill("Agents", "3");
    ASSERT_TRUE(eventually([] { return copies() == 1; }));
    restart();
    click("Pause the crowd");
    choose("File", "Recover unsaved work…");
    click("Recover test");
    EXPECT_EQ(project().crowd.agents, 3);
    EXPECT_EQ(workspace().path(), project_path());
    EXPECT_EQ(saved_agents(), kAgents);

    window().close();
    click("Don't save");
    EXPECT_TRUE(eventually([] { return copies() == 0; }));
}

TEST_F(Safekeeping, EveryWayOutAsksFirstEvenInTheMiddleOfTyping) {
    click("Agents");
    press(Qt::Key_A, Qt::ControlModifier);
    type("3");
    const std::vector<std::function<void()>> ways{[&] { window().close(); },
                                                  [&] { press(Qt::Key_Q, Qt::ControlModifier); },
                                                  [&] { press(Qt::Key_N, Qt::ControlModifier); },
                                                  [&] { drop({project_path()}); },
                                                  [&] {
                                                      choose("File", "New from a template");
                                                      click("Plaza");
                                                  },
                                                  [&] {
                                                      choose("File", "Open recent");
                                                      click(path_text(project_path()));
                                                  }};
    for (const std::function<void()>& leave : ways) {
        leave();
        find("Save the changes to “test”?");
        press(Qt::Key_Escape);
        EXPECT_EQ(project().crowd.agents, 3);
        EXPECT_TRUE(window().isVisible());
    }
}

TEST_F(Safekeeping, AnotherProgramsChangeIsNeverOverwrittenUnasked) {
    fill("Agents", "3");
    change_from_outside(40);
    save();
    click("Cancel");
    EXPECT_EQ(saved_agents(), 40);
    save();
    click("Replace");
    EXPECT_EQ(saved_agents(), 3);

    change_from_outside(500);
    Q_EMIT window().activeChanged();
    click("Keep mine");
    EXPECT_TRUE(workspace().modified());
    change_from_outside(5);
    Q_EMIT window().activeChanged();
    click("Load the file");
    EXPECT_EQ(project().crowd.agents, 5);
    EXPECT_FALSE(workspace().modified());
}

#ifdef __linux__
TEST_F(Safekeeping, AFullDiskOrAReadOnlyFolderKeepsTheWindowAndTheWork) {
    fill("Agents", "3");
    {
        const FullDisk full(std::filesystem::file_size(project_path()) / 2);
        window().close();
        click("Save");
    }
    find("The project could not be saved");
    {
        const ReadOnlyFolder barred(scratch_.path());
        press(Qt::Key_Backtab);
        press(Qt::Key_Return);
    }
    find("The project could not be saved");
    EXPECT_EQ(saved_agents(), kAgents);
    EXPECT_TRUE(window().isVisible() && workspace().modified());

    click("Try again");
    EXPECT_EQ(saved_agents(), 3);
    EXPECT_TRUE(eventually([&] { return !window().isVisible(); })) << "What waited for the save goes on.";
}
#endif

TEST_F(Safekeeping, ANewerProjectIsRefusedAndADamagedOneGivesUpTheRest) {
    const std::filesystem::path newer = scratch_ / "newer.throng";
    const std::array entries{
        project_file::ZipEntry{"project.json", R"({"format": "throng-project", "version": 99})"}};
    const std::string from_the_future = project_file::write_zip(entries).value();
    ASSERT_TRUE(write_file_atomically(newer, from_the_future));
    drop({newer});
    find(to_text(open_project(newer).error().message()));
    EXPECT_NE(open_project(newer).error().cause.find("newer Throng"), std::string::npos);
    click("OK");
    EXPECT_EQ(workspace().path(), project_path());
    EXPECT_EQ(bytes_of(newer), from_the_future);

    drop({write_bvh("Walk", "mine.bvh")});
    save();
    std::filesystem::remove(scratch_ / "mine.bvh");  // Or it would be imported again.
    std::string garbled = bytes_of(project_path());
    garbled.replace(garbled.size() - 2000, 100, 100, 'x');  // In the last asset.
    ASSERT_TRUE(write_file_atomically(scratch_ / "hurt.throng", garbled));
    drop({scratch_ / "hurt.throng"});
    find("hurt.throng is damaged");
    find(to_text(salvage_project(scratch_ / "hurt.throng").value().lost.at(0)));
    click("Open what can be saved");
    EXPECT_THROW(clip("mine"), std::runtime_error);
    EXPECT_EQ(window().title().toStdString(), "hurt (salvaged) • – Throng");
    save();
    name_the_file(scratch_ / "hurt.throng");
    find("Replace the file?");
    EXPECT_EQ(bytes_of(scratch_ / "hurt.throng"), garbled);
}

}  // namespace
}  // namespace throng::test
