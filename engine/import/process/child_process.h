// The little of running other programs that import needs, for POSIX and for Windows.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace throng {

struct ChildResult {
    enum class Ending { not_started, succeeded, failed, stopped };
    Ending ending = Ending::not_started;
    std::string output;
};

/// Runs a program with UTF-8 arguments and collects its standard output. `should_stop` is given the size
/// of the output so far, at least 50 times a second; once it says so, the program is killed.
ChildResult run_child(const std::filesystem::path& program, std::span<const std::string> arguments,
                      const std::function<bool(std::size_t)>& should_stop);

/// For the child itself: makes allocations past the limit fail, and ends it even if its parent has gone.
void limit_this_process(std::size_t memory_bytes, int processor_seconds);

/// Empty if the system will not tell.
std::filesystem::path running_program();

}  // namespace throng
