#include <fmt/core.h>

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "tests/benchmarks/reports.h"

namespace {

constexpr int kQueries = 2000;
constexpr int kMaxThreads = 256;
constexpr const char* kUsage = R"(Usage: throng-bench [--threads N]
Times the pose search against FAISS, the whole tick, and its phases in the plaza, all on N threads
(1 by default, up to 256).
It uses the capture in THRONG_TEST_DATA, or else the built-in clips.
)";

/// Nothing for wrong usage.
std::optional<int> thread_count(const std::vector<std::string_view>& arguments) {
    if (arguments.empty()) {
        return 1;
    }
    if (arguments.size() != 2 || arguments[0] != "--threads") {
        return std::nullopt;
    }
    int threads = 0;
    const char* end = arguments[1].data() + arguments[1].size();
    const bool whole = std::from_chars(arguments[1].data(), end, threads).ptr == end;
    return whole && threads >= 1 && threads <= kMaxThreads ? std::optional(threads) : std::nullopt;
}

/// PoCL reads this when OpenCL starts. The name changed in its version 4.
void limit_pocl(int threads) {
    for (const char* name : {"POCL_MAX_PTHREAD_COUNT", "POCL_CPU_MAX_CU_COUNT"}) {
#ifdef _WIN32
        _putenv_s(name, std::to_string(threads).c_str());
#else
        setenv(name, std::to_string(threads).c_str(), 1);
#endif
    }
}

throng::Result<> run(int threads) {
    using namespace throng::bench;
    std::optional<std::filesystem::path> data;
    if (const char* folder = std::getenv("THRONG_TEST_DATA"); folder != nullptr && *folder != '\0') {
        data = folder;
    }
    fmt::print(
        "{}\n",
        data ? "Real capture, mirrored."
             : "The built-in clips, since THRONG_TEST_DATA is not set. Real capture gives other figures.");
    return bake_clips(data)
        .and_then([&](const std::shared_ptr<const throng::Bundle>& bundle) {
            return report_searches(record_queries(*bundle, kQueries), threads).and_then([&] {
                return report_ticks(*bundle, threads);
            });
        })
        .and_then([&] { return load_clips(data); })
        .and_then([&](const throng::Project& project) { return report_styles(project); })
        .and_then([&] { return report_plaza(threads); });
}

}  // namespace

int main(int count, char** values) {
    const std::vector<std::string_view> arguments(values + 1, values + count);
    const std::optional<int> threads = thread_count(arguments);
    if (!threads) {
        const bool asked = arguments[0] == "--help" || arguments[0] == "-h";
        fmt::print(asked ? stdout : stderr, "{}", kUsage);
        return asked ? 0 : 2;
    }
    limit_pocl(*threads);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // A run takes a minute, so show each line as it comes.
    if (const throng::Result<> done = run(*threads); !done) {
        fmt::print(stderr, "{}\n", done.error().message());
        return 1;
    }
    return 0;
}
