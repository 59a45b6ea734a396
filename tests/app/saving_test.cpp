// The real program, saving where it cannot.
#ifdef __linux__

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "engine/core/files.h"
#include "tests/support/folders.h"
#include "tests/support/hardship.h"

namespace throng::test {
namespace {

class CliSaving : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(run({"new", file_}), 0) << told_;
        saved_ = read_file(file_, 1 << 28).value();
    }

    /// The exit status, or -1 for a signal. `prepare` runs in the child.
    int run(
        std::vector<std::string> arguments, const std::function<bool()>& prepare = [] { return true; }) {
        arguments.insert(arguments.begin(), THRONG_PROGRAM);
        std::vector<char*> words(arguments.size() + 1);
        std::transform(arguments.begin(), arguments.end(), words.begin(),
                       [](std::string& word) { return word.data(); });
        std::array<int, 2> ends{};
        EXPECT_EQ(pipe(ends.data()), 0);
        const pid_t child = fork();
        if (child == 0) {
            dup2(ends[1], STDOUT_FILENO);
            dup2(ends[1], STDERR_FILENO);
            std::signal(SIGXFSZ, SIG_DFL);
            // Opened first, for another user may not reach it.
            if (const int program = open(THRONG_PROGRAM, O_RDONLY); prepare()) {
                fexecve(program, words.data(), environ);
            }
            _exit(127);
        }
        close(ends[1]);
        told_.clear();
        for (char letter = 0; read(ends[0], &letter, 1) == 1;) {
            told_ += letter;
        }
        close(ends[0]);
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    void expect_refusal(const std::string& remedy) const {
        EXPECT_NE(told_.find(file_), std::string::npos) << told_;
        EXPECT_NE(told_.find(remedy), std::string::npos) << told_;
        EXPECT_TRUE(read_file(file_, 1 << 28).value() == saved_);
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 1);
    }

    ScratchFolder folder_;
    std::string file_ = to_utf8(folder_ / "work.throng");
    std::string saved_;
    std::string told_;
};

TEST_F(CliSaving, AFullDiskGivesAMessageAndKeepsTheProject) {
    const FullDisk full(saved_.size() / 2);
    EXPECT_EQ(run({"new", file_, "--template", "plaza"}), 1);
    expect_refusal("Free some space");
    EXPECT_EQ(run({"style", file_, "--name", "sad", "--mask", "head"}), 1);
    expect_refusal("Free some space");
}

TEST_F(CliSaving, AReadOnlyFolderGivesAMessageAndKeepsTheProject) {
    std::filesystem::permissions(folder_.path(), std::filesystem::perms{0555});
    EXPECT_EQ(run({"new", file_}, [] { return geteuid() != 0 || setuid(kNobody) == 0; }), 1);
    std::filesystem::permissions(folder_.path(), std::filesystem::perms{0755});
    expect_refusal("may be written to");
}

}  // namespace
}  // namespace throng::test

#endif
