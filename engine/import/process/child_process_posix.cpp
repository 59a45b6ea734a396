#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <vector>

#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char** environ;
#endif

#include "engine/import/process/child_process.h"

namespace throng {
namespace {

constexpr int kPollMs = 20;

struct Child {
    pid_t id = 0;
    int output = -1;  ///< -1 if it did not start.
};

Child spawn(const std::filesystem::path& program, std::span<const std::string> arguments) {
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);

    // One at a time, so that no child inherits another's pipe and holds it open.
    static std::mutex spawning;
    const std::lock_guard lock(spawning);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return {};
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    Child child{0, ends[0]};
    if (posix_spawn(&child.id, program.c_str(), &actions, nullptr, words.data(), environ) != 0) {
        close(ends[0]);
        child = {};
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return child;
}

/// Waits a moment for more output. False at its end.
bool read_some(int source, std::string& output) {
    pollfd waiting{source, POLLIN, 0};
    if (poll(&waiting, 1, kPollMs) <= 0) {
        return true;
    }
    std::array<char, 65536> buffer;
    const ssize_t count = read(source, buffer.data(), buffer.size());
    if (count > 0) {
        output.append(buffer.data(), count);
    }
    return count > 0 || (count < 0 && errno == EINTR);
}

template <typename Resource>
void lower_limit(Resource resource, rlim_t most) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0 && most < limit.rlim_cur) {
        limit.rlim_cur = most;
        setrlimit(resource, &limit);
    }
}

}  // namespace

ChildResult run_child(const std::filesystem::path& program, std::span<const std::string> arguments,
                      const std::function<bool(std::size_t)>& should_stop) {
    const Child child = spawn(program, arguments);
    ChildResult result;
    if (child.output < 0) {
        return result;
    }
    int status = 0;
    for (bool open = true; open || waitpid(child.id, &status, WNOHANG) == 0;) {
        if (should_stop(result.output.size())) {
            kill(child.id, SIGKILL);
            while (waitpid(child.id, &status, 0) < 0 && errno == EINTR) {
            }
            result.ending = ChildResult::Ending::stopped;
            break;
        }
        if (open) {
            open = read_some(child.output, result.output);
        } else {
            poll(nullptr, 0, 1);
        }
    }
    close(child.output);
    if (result.ending != ChildResult::Ending::stopped) {
        result.ending = status == 0 ? ChildResult::Ending::succeeded : ChildResult::Ending::failed;
    }
    return result;
}

void limit_this_process([[maybe_unused]] std::size_t memory_bytes, int processor_seconds) {
#ifndef THRONG_SANITIZED  // sanitizers reserve terabytes
    lower_limit(RLIMIT_DATA, memory_bytes);
#endif
    lower_limit(RLIMIT_CPU, processor_seconds);
    lower_limit(RLIMIT_CORE, 0);
}

std::filesystem::path running_program() {
    std::error_code ignored;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    return _NSGetExecutablePath(path.data(), &size) == 0 ? std::filesystem::canonical(path.data(), ignored)
                                                         : "";
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

}  // namespace throng

#endif
