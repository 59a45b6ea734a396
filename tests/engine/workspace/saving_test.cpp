// Nothing is lost: not to a kill, a full disk, a barred folder or another program.
#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/workspace/autosave.h"
#include "engine/workspace/workspace.h"
#include "tests/support/folders.h"
#include "tests/support/hardship.h"

#ifdef __linux__
#include <sys/wait.h>

#include <csignal>
#endif

namespace throng::test {
namespace {

class Saving : public testing::Test {
protected:
    /// With no clips, so that it is quick to write.
    static Project project_of(int agents) {
        Project project = new_project();
        project.clips.clear();
        project.sources.clear();
        project.graph = {};
        project.crowd.agents = agents;
        return project;
    }

    std::string bytes() const { return read_file(file_, 1 << 28).value(); }
    std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator(folder_.path()), {});
    }

    ScratchFolder folder_;
    std::filesystem::path file_ = folder_ / "work.throng";
};

TEST_F(Saving, AnotherProgramsChangeIsNoticedAndNotSavedOver) {
    ASSERT_TRUE(save_project(project_of(1), file_));
    Workspace workspace;
    ASSERT_TRUE(workspace.open(file_));
    EXPECT_FALSE(workspace.changed_on_disk());
    EXPECT_FALSE(workspace.modified());

    ASSERT_TRUE(save_project(new_project(), file_));
    const std::string theirs = bytes();
    EXPECT_TRUE(workspace.changed_on_disk());
    EXPECT_TRUE(workspace.modified()) << "It has the only copy of its version now.";
    const Result<> refused = save_unless_changed(workspace.project(), file_, workspace.file_version());
    ASSERT_FALSE(refused);
    EXPECT_EQ(refused.error().file, to_utf8(file_));
    EXPECT_EQ(bytes(), theirs);

    ASSERT_TRUE(workspace.save(file_));
    EXPECT_FALSE(workspace.changed_on_disk() || workspace.modified());
    EXPECT_TRUE(save_unless_changed(workspace.project(), file_, workspace.file_version()));
}

TEST_F(Saving, AReadOnlyFileIsNotReplaced) {
    ASSERT_TRUE(write_file_atomically(file_, "old"));
    std::filesystem::permissions(file_, std::filesystem::perms::owner_read);
    const Result<> refused = write_file_atomically(file_, "new");
    ASSERT_FALSE(refused);
    EXPECT_NE(refused.error().cause.find("read-only"), std::string::npos);
    EXPECT_EQ(bytes(), "old");
}

TEST_F(Saving, WritersOfOneFileDoNotMixTheirBytes) {
    constexpr std::size_t kBytes = 1 << 16;
    const auto write_often = [&](char letter) {
        for (int time = 0; time < 40; ++time) {
            EXPECT_TRUE(write_file_atomically(file_, std::string(kBytes, letter)));
            const std::string found = bytes();
            EXPECT_TRUE(found == std::string(kBytes, found.front()));
        }
    };
    std::thread other(write_often, 'a');
    write_often('b');
    other.join();
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Saving, ACopyIsKeptUntilItIsDiscardedAndEachStudioHasItsOwn) {
    const WorkOrigin origin{folder_ / from_utf8("a b\nß.throng"), {12, -34}};
    {
        Autosave titled(folder_.path());
        Autosave untitled(folder_.path());
        Autosave tidy(folder_.path());
        titled.keep(project_of(1), origin);
        titled.keep(project_of(2), origin);
        untitled.keep(project_of(3), {});
        tidy.keep(project_of(4), {});
        for (Autosave* autosave : {&titled, &untitled, &tidy}) {
            autosave->finish();
        }
        EXPECT_TRUE(find_left_work(folder_.path()).empty()) << "Their studios still run.";
        tidy.discard();
    }
    std::vector<LeftWork> left = find_left_work(folder_.path());
    ASSERT_EQ(left.size(), 2U);
    EXPECT_TRUE(find_left_work(folder_.path()).empty()) << "Only one studio offers them.";
    for (const LeftWork& work : left) {
        EXPECT_EQ(open_project(work.copy).value().crowd.agents, work.origin == origin ? 2 : 3);
    }

    Autosave heir(folder_.path());
    heir.take_over(left[0]);
    left[1].discard();
    left.clear();
    heir.finish();
    EXPECT_EQ(file_count(), 1);
    heir.discard();
    heir.finish();
    EXPECT_EQ(file_count(), 0);
}

#ifdef __linux__

/// Runs `work` in a child process, and kills that `delay` after `work` has called its argument.
void kill_during(std::chrono::microseconds delay,
                 const std::function<void(const std::function<void()>&)>& work) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
        work([&] { close(ends[1]); });
        _exit(0);
    }
    close(ends[1]);
    char none = 0;
    EXPECT_EQ(read(ends[0], &none, 1), 0);
    close(ends[0]);
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << "It ended by itself.";
}

TEST_F(Saving, KilledAtAnyMomentTheFileIsTheOldProjectOrTheNew) {
    constexpr int kKills = 200;
    const std::array projects{project_of(1), project_of(2)};
    std::array<std::string, 2> whole;
    const auto start = std::chrono::steady_clock::now();
    for (const int which : {0, 1}) {
        ASSERT_TRUE(save_project(projects[which], file_));
        whole[which] = bytes();
    }
    const auto two_saves = std::chrono::duration<float>(std::chrono::steady_clock::now() - start);

    Random random(9);
    int changes = 0;
    for (int round = 0; round < kKills; ++round) {
        const int old = bytes() == whole[1] ? 1 : 0;
        // The child saves without end, so each kill falls inside a save.
        kill_during(std::chrono::duration_cast<std::chrono::microseconds>(two_saves * random.uniform()),
                    [&](const std::function<void()>& begun) {
                        begun();
                        for (int which = 1 - old; save_project(projects[which], file_); which = 1 - which) {
                        }
                    });
        ASSERT_TRUE(bytes() == whole[0] || bytes() == whole[1]) << "Round " << round;
        ASSERT_TRUE(open_project(file_));
        ASSERT_LE(file_count(), 2) << "Drafts do not pile up.";
        changes += bytes() == whole[old] ? 0 : 1;
    }
    EXPECT_GT(changes, 0) << "No save ever finished.";
    ASSERT_TRUE(save_project(projects[0], file_));
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Saving, TheCopyOfAKilledStudioIsFound) {
    kill_during({}, [&](const std::function<void()>& begun) {
        Autosave autosave(folder_.path());
        autosave.keep(project_of(7), {file_, {}});
        autosave.finish();
        begun();
        pause();
    });
    const std::vector<LeftWork> left = find_left_work(folder_.path());
    ASSERT_EQ(left.size(), 1U);
    EXPECT_EQ(left[0].origin.path, file_);
    EXPECT_EQ(open_project(left[0].copy).value().crowd.agents, 7);
}

TEST_F(Saving, AFullDiskKeepsTheLastCopyAndSaysSo) {
    {
        Autosave autosave(folder_.path());
        autosave.keep(project_of(1), {});
        autosave.finish();
        EXPECT_FALSE(autosave.failure());
        const FullDisk full(100);
        autosave.keep(project_of(2), {});
        autosave.finish();
        EXPECT_TRUE(autosave.failure());
    }
    EXPECT_EQ(open_project(find_left_work(folder_.path()).at(0).copy).value().crowd.agents, 1);
}

#endif

}  // namespace
}  // namespace throng::test
