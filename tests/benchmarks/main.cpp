#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/reports.h"

namespace {

using namespace throng::bench;

constexpr int kMaxThreads = 256;

struct Section {
    const char* name;
    throng::Result<> (*report)(const Setup&);
};

const std::vector<Section> kSections{
    {"search", report_searches},      //
    {"index", report_search_growth},  //
    {"tick", report_ticks},           //
    {"growth", report_growth},        //
    {"motion", report_motion},        //
    {"poses", report_poses},          //
    {"styles", report_styles},        //
    {"plaza", report_plaza},          //
    {"authoring", report_authoring},  //
};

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

int run(const Setup& setup, const std::vector<std::string>& only) {
    limit_pocl(setup.threads);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // A run takes minutes, so show each line as it comes.
    fmt::print("{}\n", setup.data ? "Real capture, mirrored."
                                  : "The built-in clips, since THRONG_TEST_DATA is not set. Real capture "
                                    "gives other figures.");
    for (const Section& section : kSections) {
        if (only.empty() || std::ranges::find(only, section.name) != only.end()) {
            fmt::print("\n== {}\n", section.name);
            if (const throng::Result<> done = section.report(setup); !done) {
                fmt::print(stderr, "{}\n", done.error().message());
                return 1;
            }
        }
    }
    print_goal_count();
    return 0;
}

}  // namespace

int main(int count, char** values) {
    Setup setup;
    std::vector<std::string> only;
    std::vector<std::string> names(kSections.size());
    std::ranges::transform(kSections, names.begin(), &Section::name);

    CLI::App app("Times Throng against its peers, on the capture in THRONG_TEST_DATA or the built-in clips.");
    app.add_option("--threads", setup.threads, "For Throng and its peers alike; 1 by default")
        ->check(CLI::Range(1, kMaxThreads));
    app.add_option("--only", only, "Run only these sections")->delimiter(',')->check(CLI::IsMember(names));
    app.add_option("--plot", setup.plot, "Draw tick time against agent count into this SVG file");
    try {
        app.parse(count, values);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (const char* folder = std::getenv("THRONG_TEST_DATA"); folder != nullptr && *folder != '\0') {
        setup.data = folder;
    }
    return run(setup, only);
}
