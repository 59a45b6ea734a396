#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "engine/bake/baker.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/reports.h"

namespace throng::bench {
namespace {

constexpr int kStyledAgents = 2000;
constexpr int kStyledTicks = 5 * kTickHz;

/// In processor time on one thread, since waits on a busy machine would swamp the differences. The crowds
/// take turns, so that they are slowed alike.
std::vector<double> median_ticks(std::vector<Runtime>& runtimes) {
    std::vector<std::vector<double>> times(runtimes.size());
    for (int tick = -kTickHz; tick < kStyledTicks; ++tick) {
        for (std::size_t index = 0; index < runtimes.size(); ++index) {
            const std::clock_t start = std::clock();
            runtimes[index].tick();
            if (tick >= 0) {
                times[index].push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            }
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& some : times) {
        std::sort(some.begin(), some.end());
        medians.push_back(some[some.size() / 2]);
    }
    return medians;
}

}  // namespace

Result<> report_styles(Project project) {
    const std::vector<std::pair<const char*, Manner>> manners{
        {"plain", {}},
        {"variation and sad", {.styles = {{"sad"}}, .variation = 1}},
        {"variation and drunk", {.styles = {{"drunk"}}, .variation = 1}},
        {"variation, 2 emotions, energy", {.emotion = {0.3F, 0.8F}, .energy = 0.3F, .variation = 1}}};
    const ThreadPool pool;
    Baker baker;
    make_first_machine(project);
    fmt::print("\n{:<42} {:>10} {:>9}\n",
               fmt::format("Milliseconds a tick of {} styled agents", kStyledAgents), "median", "added");
    for (const Animate animate : {Animate::matching, Animate::graph}) {
        std::vector<Runtime> runtimes;
        for (const auto& [name, manner] : manners) {
            project.crowd = {Scenario::wander, kStyledAgents, 1, animate, manner};
            const Baked baked = baker.bake(project, pool);
            if (!baked.bundle) {
                return fail("The styled crowd does not bake.", "Check the clips with `throng check`.");
            }
            runtimes.emplace_back(baked.bundle);
        }
        const std::vector<double> medians = median_ticks(runtimes);
        for (std::size_t index = 0; index < manners.size(); ++index) {
            fmt::print(
                "{:<42} {:>10.2f} {:>8.0f}%\n",
                fmt::format("{}, {}", animate == Animate::graph ? "Graph" : "Matching", manners[index].first),
                medians[index], 100 * (medians[index] / medians[0] - 1));
        }
    }
    return {};
}

}  // namespace throng::bench
